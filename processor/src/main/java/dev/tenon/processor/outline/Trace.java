package dev.tenon.processor.outline;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The values that an expression may hold. A list is traced as its elements are.
 *
 * @param own for a list of records or an optional record, what decides its size or its presence
 * @param fields null if it has none, or if nothing tells them apart
 */
record Trace(Set<Value> own, @Nullable Map<String, Trace> fields) {
  /** Of a constant. */
  static final Trace NONE = new Trace(Set.of(), null);

  static Trace of(Value value) {
    return new Trace(Set.of(value), null);
  }

  Trace get(String field) {
    return fields == null ? this : fields.getOrDefault(field, NONE);
  }

  /** Its values at every depth. A match counts only where there is nothing else. */
  List<Value> all() {
    List<Value> all = new ArrayList<>(own);
    if (all.stream().anyMatch(value -> !value.isMatch)) {
      all.removeIf(value -> value.isMatch);
    }
    if (fields != null) {
      fields.values().forEach(field -> all.addAll(field.all()));
    }
    return all;
  }

  /** Of something that is either this or the other. */
  Trace or(Trace other) {
    Set<Value> both = new LinkedHashSet<>(own);
    both.addAll(other.own);
    if (fields == null && other.fields == null) {
      return new Trace(both, null);
    }
    Map<String, Trace> merged = new LinkedHashMap<>();
    for (Trace side : List.of(this, other)) {
      if (side.fields != null) {
        side.fields
            .keySet()
            .forEach(name -> merged.computeIfAbsent(name, each -> get(each).or(other.get(each))));
      }
    }
    return new Trace(both, merged);
  }

  Trace withOwn(Set<Value> values) {
    return new Trace(values, fields);
  }

  /** With the values at every depth changed alike, but for a record that has none of its own. */
  Trace map(UnaryOperator<Set<Value>> change) {
    if (fields == null) {
      return withOwn(change.apply(own));
    }
    Map<String, Trace> changed = new LinkedHashMap<>();
    fields.forEach((name, field) -> changed.put(name, field.map(change)));
    return new Trace(own.isEmpty() ? own : change.apply(own), changed);
  }
}
