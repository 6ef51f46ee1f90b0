package dev.tenon.processor.check.bind;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where in a value a conversion has got to, and what has not fitted so far.
 *
 * @param wanter how messages name whatever wants the value
 */
record Trail(
    Conversions.Mode mode,
    List<String> path,
    @Nullable Origin origin,
    String wanter,
    List<Mismatch> mismatches) {
  static Trail start(Conversions.Mode mode, String wanter, List<Mismatch> mismatches) {
    return new Trail(mode, List.of(), null, wanter, mismatches);
  }

  Trail into(Type owner, String field, @Nullable Origin inner) {
    List<String> longer = Stream.concat(path.stream(), Stream.of(field)).toList();
    return new Trail(
        mode,
        longer,
        inner != null ? inner : origin,
        owner instanceof Shape ? wanter : owner + "." + field,
        mismatches);
  }

  Expr fail(Code code, String message, String... notes) {
    mismatches.add(new Mismatch(code, path, message, List.of(notes), origin, null, List.of()));
    return Exprs.ERROR;
  }

  /** A value whose failure names the field that it is for. */
  Expr naming(Expr value) {
    if (mode != Conversions.Mode.RESULT || path.isEmpty()) {
      return value;
    }
    Var variable = new Var(path.get(path.size() - 1), value.type());
    return Exprs.after(
        List.of(new RowOp.Let(variable, value, new Site("", String.join(".", path)))), variable);
  }

  /** The start of most messages. */
  String contrast(Type from, Type to) {
    return "`" + Mismatch.FIELD + "` is " + from + ", but " + wanter + " needs " + to;
  }
}
