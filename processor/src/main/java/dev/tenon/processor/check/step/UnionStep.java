package dev.tenon.processor.check.step;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.expr.Operands;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Limits;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;

/** {@code union}. */
final class UnionStep {
  private UnionStep() {}

  static void check(Pipeline rows, Step.Union step) {
    Pipeline other = rows.alike(rows.context().bindings().collection(rows.context(), step.other()));
    // What uses a field of the union uses it on both sides.
    rows.context().usage().useFieldsOf(other.row().type());
    if (!rows.row().type().equals(other.row().type())) {
      Type both = merged(rows.row().type(), other.row().type(), "", step.other());
      Type own = rows.row().type();
      Type theirs = other.row().type();
      rows.setRow(fit(rows, (Shape) both));
      other.setRow(fit(other, (Shape) both));
      blame(rows, own, step.other(), "the rows of `" + step.other() + "` may have none");
      Member.of(rows.row()).stream()
          .filter(
              field ->
                  ((Struct) own).field(field.name()) == null
                      && !requireNonNull(((Struct) theirs).field(field.name())).type().isOptional())
          .forEach(
              field ->
                  rows.context()
                      .madeOptional(
                          field.origin(),
                          step.other().span(),
                          "only the rows of `" + step.other() + "` have it"));
    }
    rows.append(other);
  }

  /** Notes that the current step, and no earlier one, made some of the row's fields optional. */
  static void blame(Pipeline rows, Type before, Name other, String reason) {
    blame(rows.context(), before, rows.row().type(), other, reason);
  }

  private static void blame(Context context, Type before, Type after, Name other, String reason) {
    if (before.innermost() instanceof Struct old && after.innermost() instanceof Shape now) {
      for (Field field : now.fields()) {
        Field was = old.field(field.name());
        if (was != null) {
          if (field.type().isOptional() && !was.type().isOptional()) {
            context.madeOptional(field.origin(), other.span(), reason);
          }
          blame(context, was.type(), field.type(), other, reason);
        }
      }
    }
  }

  /** The fields of both, at any depth. */
  private static Type merged(Type own, Type other, String path, Name name) {
    if (own == Type.Special.ERROR || other == Type.Special.ERROR) {
      throw Mistake.followOn();
    }
    Type common = path.isEmpty() ? null : CommonType.of(own, other);
    if (common != null) {
      return common;
    }
    if (own.isOptional() || other.isOptional()) {
      return merged(own.required(), other.required(), path, name).optional();
    }
    if (own.isCollection() && other.isCollection()) {
      return new Type.ListType(
          merged(requireNonNull(own.element()), requireNonNull(other.element()), path, name));
    }
    if (!(own instanceof Struct first && other instanceof Struct second)
        || path.split("\\.", -1).length > Limits.RECORD_DEPTH) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          name.span(),
          "`" + path + "` is " + own + " here, but " + other + " in `" + name + "`",
          Operands.mend(own, other));
    }
    List<Field> fields = new ArrayList<>();
    for (Field field : first.fields()) {
      Field twin = second.field(field.name());
      Type type =
          twin == null
              ? field.type().optional()
              : merged(
                  field.type(),
                  twin.type(),
                  path.isEmpty() ? field.name() : path + "." + field.name(),
                  name);
      fields.add(new Field(field.name(), type, field.origin()));
    }
    second.fields().stream()
        .filter(field -> first.field(field.name()) == null)
        .forEach(
            field -> fields.add(new Field(field.name(), field.type().optional(), field.origin())));
    return new Shape(fields);
  }

  /** The row in a shape that has all its fields, and perhaps optional others. */
  static Expr fit(Pipeline rows, Shape shape) {
    List<Member> members = rows.members();
    List<Member> fitted = new ArrayList<>();
    for (Field field : shape.fields()) {
      Member member = Member.find(members, field.name());
      Expr value =
          member == null
              ? Exprs.absent(field.type())
              : rows.context().library().conversions().plain(member.value(), field.type());
      fitted.add(
          new Member(
              field.name(),
              rows.operations().let(field.name(), Expressions.sound(requireNonNull(value))),
              field.origin()));
    }
    return Member.shape(fitted);
  }
}
