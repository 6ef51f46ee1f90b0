package dev.tenon.manual.steps;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The Java type that fits some values of the manual.
 *
 * @param name how the type is written
 * @param expression makes the Java expression for one of the values
 */
record JavaType(String name, Function<Value, String> expression) {
  private static final Map<String, String> BOXES =
      Map.of("int", "Integer", "long", "Long", "double", "Double", "boolean", "Boolean");

  /**
   * Infers a type, which is optional if one of the values is absent.
   *
   * @param name what to call the type, if it is a record or an enum
   * @param declarations takes the records and enums that are needed
   */
  static JavaType of(List<Value> values, String name, List<String> declarations) {
    List<Value> present = values.stream().filter(v -> !(v instanceof Value.Absent)).toList();
    if (present.size() < values.size()) {
      return of(present, name, declarations).optional();
    }
    Value first = values.get(0);
    if (first instanceof Value.Plain plain) {
      return new JavaType(plain.type(), value -> ((Value.Plain) value).java());
    }
    if (first instanceof Value.Constant) {
      Function<Value, String> constant = value -> ((Value.Constant) value).name();
      String constants = values.stream().map(constant).distinct().collect(joining(", "));
      declarations.add("enum " + name + " {" + constants + "}");
      return new JavaType(name, value -> name + "." + constant.apply(value));
    }
    if (first instanceof Value.Items) {
      List<Value> items = values.stream().flatMap(list -> items(list).stream()).toList();
      return of(items, name, declarations).list();
    }
    return record(values, name, declarations);
  }

  private static JavaType record(List<Value> values, String name, List<String> declarations) {
    Map<String, JavaType> types = new LinkedHashMap<>();
    for (String field : fields(values.get(0)).keySet()) {
      List<Value> column = values.stream().map(row -> fields(row).get(field)).toList();
      types.put(field, of(column, name + "_" + field, declarations));
    }
    declarations.add(
        types.keySet().stream()
            .map(field -> types.get(field).name + " " + field)
            .collect(joining(", ", "record " + name + "(", ") {}")));
    return new JavaType(
        name,
        row ->
            types.keySet().stream()
                .map(field -> types.get(field).expression.apply(fields(row).get(field)))
                .collect(joining(", ", "new " + name + "(", ")")));
  }

  JavaType list() {
    return new JavaType(
        "List<" + boxed() + ">",
        list -> items(list).stream().map(expression).collect(joining(", ", "List.of(", ")")));
  }

  private JavaType optional() {
    return new JavaType(
        "Optional<" + boxed() + ">",
        value ->
            value instanceof Value.Absent
                ? "Optional.empty()"
                : "Optional.of(" + expression.apply(value) + ")");
  }

  private String boxed() {
    return BOXES.getOrDefault(name, name);
  }

  private static List<Value> items(Value list) {
    return ((Value.Items) list).items();
  }

  private static Map<String, Value> fields(Value record) {
    return ((Value.Fields) record).fields();
  }
}
