package dev.tenon.processor.proof.oracle;

import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Equality and order, as the language defines them. */
final class Values {
  private Values() {}

  static boolean same(Object a, Object b) {
    return Objects.equals(key(a), key(b));
  }

  /** A value whose {@code equals} is the language's {@code ==}. */
  static Object key(Object value) {
    if (value instanceof Struct struct) {
      Map<String, Object> keys = new HashMap<>();
      struct.values().forEach((name, field) -> keys.put(name, key(field)));
      return keys;
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Values::key).toList();
    }
    if (value instanceof Number number && isFinite(number)) {
      return exact(number).stripTrailingZeros();
    }
    return value instanceof OffsetDateTime time ? time.toInstant() : value;
  }

  /** The order of sorts and of min and max, for present values: NaN is the greatest. */
  @SuppressWarnings("unchecked")
  static int compare(Object a, Object b) {
    if (a instanceof Number x && b instanceof Number y) {
      return isFinite(x) && isFinite(y)
          ? exact(x).compareTo(exact(y))
          : Double.compare(x.doubleValue(), y.doubleValue());
    }
    return ((Comparable<Object>) key(a)).compareTo(key(b));
  }

  static boolean isNaN(Object value) {
    return value instanceof Number number && Double.isNaN(number.doubleValue());
  }

  static boolean isFinite(Object number) {
    return !isFloating(number) || Double.isFinite(((Number) number).doubleValue());
  }

  static BigDecimal exact(Object number) {
    if (number instanceof BigDecimal decimal) {
      return decimal;
    }
    return isFloating(number)
        ? new BigDecimal(((Number) number).doubleValue())
        : new BigDecimal(number.toString());
  }

  /** A number as one of the given kind; a whole number must fit. */
  static Object as(Kind kind, Object value) {
    if (!(value instanceof Number number)) {
      return value;
    }
    return switch (kind) {
      case INT -> exact(number).intValueExact();
      case LONG -> exact(number).longValueExact();
      case DOUBLE -> number.doubleValue();
      case DECIMAL -> exact(number);
      default -> value;
    };
  }

  /** The items by key, with the groups in order of first appearance. */
  static <T> Collection<List<T>> groups(List<T> items, Function<T, Object> by) {
    Map<Object, List<T>> groups = new LinkedHashMap<>();
    items.forEach(
        item -> groups.computeIfAbsent(key(by.apply(item)), key -> new ArrayList<>()).add(item));
    return groups.values();
  }

  private static boolean isFloating(Object number) {
    return number instanceof Double || number instanceof Float;
  }
}
