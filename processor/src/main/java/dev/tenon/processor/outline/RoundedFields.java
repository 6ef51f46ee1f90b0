package dev.tenon.processor.outline;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.FunctionCall;
import dev.tenon.processor.typed.Var;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the decimal fields whose every value comes from {@code round} with literal digits, or is a
 * literal itself.
 */
public final class RoundedFields {
  private static final int UNKNOWN = -1;
  private static final int MOST_DECIMALS = 18;

  private final Definitions definitions = new Definitions();
  private final Expr row;
  private final Map<Origin, Integer> scales = new HashMap<>();

  /** What lies at a path of fields in a value. */
  private record Part(Expr value, List<String> path) {}

  private RoundedFields(Flow.Feed rows) {
    definitions.add(rows);
    row = rows.row();
  }

  /** The scale of each such field of some rows, at any depth. */
  public static Map<Origin, Integer> of(Flow.Feed rows) {
    RoundedFields found = new RoundedFields(rows);
    found.visit((Struct) rows.row().type(), List.of());
    found.scales.values().removeIf(scale -> scale == UNKNOWN);
    return found.scales;
  }

  private void visit(Struct struct, List<String> path) {
    for (Field field : struct.fields()) {
      List<String> own = Stream.concat(path.stream(), Stream.of(field.name())).toList();
      if (field.type().required() instanceof Shape nested) {
        visit(nested, own);
      } else if (field.type().required() == Scalar.DECIMAL) {
        // Copies of a field may share its origin.
        scales.merge(
            field.origin(), scaleAt(own), (one, other) -> one.equals(other) ? one : UNKNOWN);
      }
    }
  }

  private int scaleAt(List<String> path) {
    Deque<Part> pending = new ArrayDeque<>(List.of(new Part(row, path)));
    Set<Part> seen = new HashSet<>();
    int scale = 0;
    boolean isRounded = false;
    while (!pending.isEmpty()) {
      Part next = pending.pop();
      Expr value = next.value;
      if (Exprs.isAbsent(value) || (value instanceof Var && !seen.add(next))) {
        continue;
      }
      if (value.is(new FunctionCall(FunctionKind.ROUND))
          && value.operands().get(1) instanceof Expr.Literal literal
          && literal.value() instanceof Number digits) {
        scale = Math.max(scale, digits.intValue());
        isRounded = true;
      } else if (value instanceof Expr.Literal literal
          && literal.value() instanceof BigDecimal number) {
        scale = Math.max(scale, number.scale());
      } else if (!pending.addAll(sourcesOf(value, next.path))) {
        return UNKNOWN;
      }
    }
    return isRounded && scale <= MOST_DECIMALS ? scale : UNKNOWN;
  }

  /** What a part is a copy of; nothing if it is computed, or comes from outside. */
  private List<Part> sourcesOf(Expr value, List<String> path) {
    if (value instanceof Expr.Get get) {
      return List.of(
          new Part(get.target(), Stream.concat(Stream.of(get.field()), path.stream()).toList()));
    } else if (value instanceof Expr.Make make && make.type() instanceof Shape && !path.isEmpty()) {
      int index = make.type().names().indexOf(path.get(0));
      return index < 0
          ? List.of()
          : List.of(new Part(make.operands().get(index), path.subList(1, path.size())));
    }
    List<Expr> sources = List.of();
    if (value instanceof Var variable) {
      sources = definitions.of(variable);
    } else if (value instanceof Expr.If choice) {
      sources = List.of(choice.then(), choice.otherwise());
    } else if (value instanceof Expr.After after) {
      sources = List.of(after.value());
    } else if (value instanceof Expr.Constant constant) {
      sources = List.of(constant.value());
    } else if (value instanceof Expr.Some || value instanceof Expr.Force) {
      sources = value.operands();
    }
    return sources.stream().map(source -> new Part(source, path)).toList();
  }
}
