package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.fold.Accumulators;
import dev.tenon.processor.check.fold.Lookup;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** {@code bring}: a look-up in a table that keeps just the fields that are brought. */
final class BringStep {
  private BringStep() {}

  static void check(Pipeline rows, Step.Bring step) {
    Context context = rows.context();
    Pipeline other = context.bindings().collection(context, step.other());
    List<Expr> wanted = new ArrayList<>();
    for (Step.Renaming field : step.fields()) {
      try {
        wanted.add(
            JoinKeys.inOther(step.other(), () -> GroupKeys.read(other, field.from()).value()));
      } catch (Mistake mistake) {
        rows.scope().report(mistake);
        wanted.add(Exprs.ERROR);
      }
    }
    JoinKeys keys = JoinKeys.of(rows, other, step.other(), step.keys());
    Parcel parcel = new Parcel(Expressions.sound(wanted));
    Lookup table = new Lookup(step.other().text(), other, keys.right(other));
    Expr first = table.accumulators().pick(false, Exprs.TRUE, parcel.packed());
    Expr matches = table.accumulators().count(Exprs.TRUE);
    Expr places = places(other, table.accumulators());
    List<Expr> ownKeys = keys.left(rows);
    Expr found = table.probe(rows, ownKeys);

    Expr ambiguous =
        Exprs.joined(
            Exprs.message(matches, " rows of `" + step.other() + "` match "),
            keys.named(rows, ownKeys).show(),
            places,
            Exprs.text(", and `bring` takes one; deduplicate them, or use `join`"));
    rows.operations()
        .run(
            Exprs.and(found, Exprs.compare(Comparison.GREATER, matches, Exprs.number(1))),
            Exprs.failing(Type.Special.NOTHING, "$[Values].fail($0)", ambiguous));
    Expr match =
        rows.operations().temporary(step.other().text() + "Match", Exprs.when(found, first));
    List<Expr> brought = parcel.unpack(Exprs.force(match));
    List<Member> members = rows.members();
    for (int i = 0; i < brought.size(); i++) {
      Step.Renaming field = step.fields().get(i);
      Paths.requireFree(
          context,
          members,
          field.to(),
          "bring it under another name: "
              + field.from()
              + " -> other"
              + Words.upperFirst(field.to().text()));
      members.add(context.newMember(field.to(), Exprs.when(Exprs.present(match), brought.get(i))));
    }
    rows.setMembers(members);
  }

  /** Where two of a key's rows came from, if an engine knows that. */
  private static Expr places(Pipeline other, Accumulators into) {
    if (other.isInPlace()) {
      return Exprs.text("");
    }
    Expr origins = into.plain("LongRange", Exprs.TRUE, other.origin());
    Function<String, Expr> place =
        end ->
            Exprs.op(Scalar.STRING, "$0.place($1)", Var.TASK, into.read(Scalar.LONG, origins, end));
    return Exprs.joined(
        Exprs.text(" ("),
        place.apply("min"),
        Exprs.text(" and "),
        place.apply("max"),
        Exprs.text(")"));
  }
}
