package dev.tenon.processor.proof.oracle;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A record's value, or the values of the names in scope. An absent value is null. */
public record Struct(Map<String, Object> values) {
  static final Struct EMPTY = new Struct(Map.of());

  Object get(String name) {
    return values.get(name);
  }

  Object get(List<String> path) {
    Object value = this;
    for (String name : path) {
      value = value == null ? null : ((Struct) value).get(name);
    }
    return value;
  }

  /** The elements of a list field; none if it is absent. */
  List<?> elements(String name) {
    return get(name) == null ? List.of() : (List<?>) get(name);
  }

  Struct with(String name, Object value) {
    return with(new Struct(Collections.singletonMap(name, value)));
  }

  Struct with(Struct other) {
    Map<String, Object> both = new LinkedHashMap<>(values);
    both.putAll(other.values);
    return new Struct(both);
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
