package dev.tenon.processor.typed;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * One key by which rows find their group.
 *
 * @param name what the user calls it
 * @param value a view
 * @param canonical its canonical form; for a {@linkplain #isNumber number}, that of its value where
 *     it is present
 */
public record GroupKey(String name, Expr value, Expr canonical) {

  /** Whether a table holds keys of this type as {@code long}s, and not as objects. */
  public static boolean isNumber(Type type) {
    return type.required().isPrimitive()
        || type.required() == Scalar.DATE
        || type.required() instanceof Type.EnumType;
  }

  /**
   * The numbers, and then the objects. An optional number is two: whether it is there, and its
   * value.
   */
  static List<Part> partsOf(List<GroupKey> keys) {
    List<Part> parts = new ArrayList<>();
    keys.stream().filter(key -> isNumber(key.value.type())).forEach(key -> key.addNumbers(parts));
    keys.stream()
        .filter(key -> !isNumber(key.value.type()))
        .forEach(key -> parts.add(new Part(key.name, key.canonical, false)));
    return parts;
  }

  /** Where this key's first part is among the numbers of some keys, or among their objects. */
  public int indexAmong(List<GroupKey> keys) {
    return (int)
        partsOf(keys.subList(0, keys.indexOf(this))).stream()
            .filter(part -> part.isNumber == isNumber(value.type()))
            .count();
  }

  private void addNumbers(List<Part> parts) {
    Expr number = asNumber(canonical);
    if (value.type().isOptional()) {
      parts.add(new Part("has" + Words.upperFirst(name), asNumber(Exprs.present(value)), true));
      number =
          Exprs.choose(
              Exprs.present(value),
              number.type() == Scalar.LONG ? number : Conversion.EXACT.of(Scalar.LONG, number),
              Exprs.number(Scalar.LONG, 0));
    }
    parts.add(new Part(name, number, true));
  }

  private static Expr asNumber(Expr value) {
    if (value.type() == Scalar.BOOLEAN) {
      return Exprs.choose(value, Exprs.number(1), Exprs.number(0));
    } else if (value.type() == Scalar.DATE) {
      return ValueOperation.RANK.of(Scalar.LONG, value);
    }
    return value.type() instanceof Type.EnumType ? Conversion.ORDINAL.of(Scalar.INT, value) : value;
  }

  /** One number or one object of a key, as a table holds it. */
  public record Part(String name, Expr value, boolean isNumber) {}
}
