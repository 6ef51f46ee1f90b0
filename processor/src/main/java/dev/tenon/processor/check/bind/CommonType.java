package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.ValueOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one type that several values can all become: for branches, operands, keys and unions. */
public final class CommonType {
  private CommonType() {}

  /** The type, or null if there is none. Literals follow the other values where they can. */
  public static @Nullable Type of(List<Expr> values) {
    boolean optional = values.stream().anyMatch(value -> value.type().isOptional());
    Type common = Type.Special.NOTHING;
    for (Expr value : values) {
      if (common != null && Literals.choices(value) == null && !(value instanceof Expr.ListOf)) {
        common = of(common, value.type().required());
      }
    }
    for (Expr value : values) {
      if (common != null && !follows(value, common)) {
        common = of(common, value.type().required());
      }
    }
    return common == null || !optional ? common : common.optional();
  }

  /** Whether every number of one type is exactly one of another. */
  public static boolean widens(Type from, Type to) {
    return ScalarConversions.widens(from, to);
  }

  private static boolean follows(Expr value, Type type) {
    if (value instanceof Expr.ListOf list && type instanceof Type.ListType wanted) {
      return list.operands().stream()
          .allMatch(element -> follows(element, wanted.element().required()));
    }
    // Released steps computed that in double.
    boolean staysDouble = type == Scalar.FLOAT && value.is(ValueOperation.FOLDED);
    return !staysDouble && !(type instanceof Type.OneOf) && Literals.suits(value, type);
  }

  public static @Nullable Type of(Type a, Type b) {
    if (a.equals(b) || b == Type.Special.NOTHING) {
      return a.opened();
    }
    if (a == Type.Special.NOTHING) {
      return b.opened();
    }
    if (a.isOptional() || b.isOptional()) {
      Type required = of(a.required(), b.required());
      return required == null ? null : required.optional();
    }
    if (a.isNumber() && b.isNumber()) {
      return ofNumbers(a, b);
    }
    if (a.isText() && b.isText()) {
      return Scalar.STRING;
    }
    if (a.isCollection() && b.isCollection()) {
      Type element = of(requireNonNull(a.element()), requireNonNull(b.element()));
      return element == null ? null : new Type.ListType(element);
    }
    if (a instanceof SealedType sealed && sealed.variants().contains(b)) {
      return a;
    }
    if (b instanceof SealedType sealed && sealed.variants().contains(a)) {
      return b;
    }
    return a instanceof Struct first && b instanceof Struct second && !a.isOpaque() && !b.isOpaque()
        ? ofStructs(first, second)
        : null;
  }

  private static @Nullable Type ofNumbers(Type a, Type b) {
    if (ScalarConversions.widens(a, b) || ScalarConversions.widens(b, a)) {
      return ScalarConversions.widens(a, b) ? b : a;
    }
    return a.isPrimitive() && b.isPrimitive() ? Scalar.DOUBLE : null;
  }

  /**
   * Records with the same field names. Two declared ones that hold themselves have no common shape.
   */
  private static @Nullable Type ofStructs(Struct a, Struct b) {
    if (!Set.copyOf(a.names()).equals(Set.copyOf(b.names()))
        || (isRecursive(a) && isRecursive(b))) {
      return null;
    }
    List<Field> fields = new ArrayList<>();
    for (Field field : a.fields()) {
      Type type = of(field.type(), requireNonNull(b.field(field.name())).type());
      if (type == null) {
        return null;
      }
      fields.add(new Field(field.name(), type, field.origin()));
    }
    return new Shape(fields);
  }

  private static boolean isRecursive(Struct struct) {
    return struct.parts().stream().anyMatch(part -> part.reachable().contains(struct));
  }
}
