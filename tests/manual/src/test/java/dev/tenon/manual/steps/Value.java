package dev.tenon.manual.steps;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A value in the manual's notation. */
sealed interface Value {
  Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[A-Za-z_]\\w*|-?\\d[\\w.:-]*|[\\[\\]{}]");

  /** A number, a text, a date or the like, as a Java type and an expression. */
  record Plain(String type, String java) implements Value {}

  record Constant(String name) implements Value {}

  record Absent() implements Value {}

  record Items(List<Value> items) implements Value {}

  record Fields(Map<String, Value> fields) implements Value {}

  /** The values that stand one after another in a text. */
  static List<Value> parse(String text) {
    Deque<String> tokens = new ArrayDeque<>();
    TOKEN.matcher(text).results().map(MatchResult::group).forEach(tokens::add);
    List<Value> values = new ArrayList<>();
    while (!tokens.isEmpty()) {
      values.add(next(tokens));
    }
    return values;
  }

  private static Value next(Deque<String> tokens) {
    String token = tokens.pop();
    if (token.equals("[")) {
      List<Value> items = new ArrayList<>();
      while (!closes("]", tokens)) {
        items.add(next(tokens));
      }
      return new Items(items);
    }
    if (token.equals("{")) {
      Map<String, Value> fields = new LinkedHashMap<>();
      while (!closes("}", tokens)) {
        fields.put(tokens.pop(), next(tokens));
      }
      return new Fields(fields);
    }
    if (token.equals("null")) {
      return new Absent();
    }
    return token.matches("[A-Z_]+") ? new Constant(token) : plain(token);
  }

  private static boolean closes(String bracket, Deque<String> tokens) {
    return tokens.element().equals(bracket) && tokens.remove(bracket);
  }

  private static Plain plain(String token) {
    if (token.startsWith("\"")) {
      return new Plain("String", token);
    }
    if (token.matches("true|false")) {
      return new Plain("boolean", token);
    }
    if (token.matches("\\d{4}-.*")) {
      String type = token.contains("T") ? "LocalDateTime" : "LocalDate";
      return new Plain(type, type + ".parse(\"" + token + "\")");
    }
    if (token.endsWith("m")) {
      return new Plain("BigDecimal", "new BigDecimal(\"" + token.replace("m", "") + "\")");
    }
    return new Plain(token.endsWith("L") ? "long" : token.contains(".") ? "double" : "int", token);
  }

  /** A Java object in the notation. */
  static String print(Object value) {
    if (value instanceof Optional<?> optional) {
      return print(optional.orElse(null));
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(Value::print).collect(joining(", ", "[", "]"));
    }
    if (value instanceof Record record) {
      return printFields(record).entrySet().stream()
          .map(field -> field.getKey() + ": " + field.getValue())
          .collect(joining(", ", "{", "}"));
    }
    if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString() + "m";
    }
    if (value instanceof String text) {
      return '"' + text + '"';
    }
    return value + (value instanceof Long ? "L" : "");
  }

  /** Each field of a record in the notation, by name. */
  static Map<String, String> printFields(Record record) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        component.getAccessor().setAccessible(true);
        fields.put(component.getName(), print(component.getAccessor().invoke(record)));
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
    return fields;
  }
}
