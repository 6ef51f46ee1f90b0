package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Join;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code bring}: a join that takes at most one match, and of it just the fields that are brought.
 */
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
    Joining.Side theirs = new Joining.Side(other, keys.right(other));
    Joining.Side own = new Joining.Side(rows, keys.left(rows));
    Joining.Further further = Joining.Further.NOTHING;
    if (step.asOf() != null) {
      if (!Bounds.canBeIndexed(own.keys())) {
        throw new Mistake(
            Code.UNSUPPORTED_TYPE,
            step.other().span(),
            "`asof` cannot take a key of a class that Tenon only passes on",
            "convert the key to text or a number first");
      }
      further =
          new Joining.Further(
              List.of(Bounds.asOf(rows, other, step.other(), step.asOf())), further.condition());
    }
    Expr match =
        Joining.join(
            step.asOf() == null ? Join.Kind.SINGLE : Join.Kind.NEAREST,
            own,
            step.other().text(),
            theirs,
            parcel.packed(),
            further,
            step.asOf() == null ? keys.named(rows, own.keys()).show() : Exprs.text(""));
    rows.setHistory(OtherFields.after(rows, other, step));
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
}
