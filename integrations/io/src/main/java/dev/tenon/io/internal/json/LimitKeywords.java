package dev.tenon.io.internal.json;

import dev.tenon.spi.Limit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Says a constraint in JSON Schema's keywords, or in a description where it has none. */
final class LimitKeywords {
  private static final Map<Object, String> SIZE_WORDS =
      Map.of("string", "Length", "array", "Items", "object", "Properties");

  private LimitKeywords() {}

  static void add(Limit limit, Map<String, Object> schema) {
    String value = limit.value();
    switch (limit.kind()) {
      case AT_LEAST -> number(schema, "minimum", new BigDecimal(value));
      case ABOVE -> number(schema, "exclusiveMinimum", new BigDecimal(value));
      case AT_MOST -> number(schema, "maximum", new BigDecimal(value));
      case BELOW -> number(schema, "exclusiveMaximum", new BigDecimal(value));
      case INTEGER_DIGITS -> {
        BigDecimal bound = BigDecimal.ONE.scaleByPowerOfTen(Integer.parseInt(value));
        number(schema, "exclusiveMinimum", bound.negate());
        number(schema, "exclusiveMaximum", bound);
      }
      case FRACTION_DIGITS -> fraction(schema, Integer.parseInt(value));
      case MIN_SIZE -> size(schema, "min", Integer.parseInt(value));
      case MAX_SIZE -> size(schema, "max", Integer.parseInt(value));
      case PATTERN -> pattern(schema, "^(?:" + value + ")$");
      case NOT_BLANK -> pattern(schema, "\\S");
      case EMAIL -> schema.put("format", "email");
      case IS -> schema.put("const", Boolean.valueOf(value));
      case OTHER -> describe(schema, value);
      case PRESENT, ABSENT -> {}
    }
  }

  private static void number(Map<String, Object> schema, String keyword, BigDecimal value) {
    if ("string".equals(schema.get("type"))) {
      describe(schema, "a number with " + keyword + " " + value);
    } else {
      tighten(schema, keyword, value);
    }
  }

  /** Most validators divide in binary, and then find that 19.99 is no multiple of 0.01. */
  private static void fraction(Map<String, Object> schema, int digits) {
    if (digits == 0) {
      number(schema, "multipleOf", BigDecimal.ONE);
    } else if (!"integer".equals(schema.get("type"))) {
      describe(schema, "at most " + digits + (digits == 1 ? " decimal" : " decimals"));
    }
  }

  private static void size(Map<String, Object> schema, String end, int size) {
    if (size == (end.equals("min") ? 0 : Integer.MAX_VALUE)) {
      return;
    }
    if (schema.containsKey("contentEncoding")) {
      describe(schema, (end.equals("min") ? "at least " : "at most ") + size + " bytes");
    } else {
      tighten(schema, end + SIZE_WORDS.get(schema.get("type")), BigDecimal.valueOf(size));
    }
  }

  private static void tighten(Map<String, Object> schema, String keyword, BigDecimal value) {
    boolean upper = keyword.toLowerCase(Locale.ROOT).contains("max");
    schema.merge(
        keyword,
        value,
        (old, unused) -> upper ? value.min((BigDecimal) old) : value.max((BigDecimal) old));
  }

  private static void pattern(Map<String, Object> schema, String regex) {
    if (schema.putIfAbsent("pattern", regex) != null) {
      List<Object> all = new ArrayList<>((List<?>) schema.getOrDefault("allOf", List.of()));
      all.add(JsonTrees.object("pattern", regex));
      schema.put("allOf", all);
    }
  }

  private static void describe(Map<String, Object> schema, String words) {
    schema.merge("description", words, (old, more) -> old + "; " + more);
  }
}
