package dev.tenon.processor.outline;

import dev.tenon.processor.typed.Use;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A value as lineage sees it: a parameter's field, or something computed from other values. It
 * stays the same object however steps move it.
 */
final class Value {
  final List<Part> parts;

  /** Something that a value is made from. */
  record Part(Value value, Use use) {}

  /** Whether it only stands for a look-up having found a row, which its fields' presence tells. */
  final boolean isMatch;

  Value(List<Part> parts) {
    this(parts, false);
  }

  private Value(List<Part> parts, boolean isMatch) {
    this.parts = parts;
    this.isMatch = isMatch;
  }

  /** These values, and all that they are made from. */
  static Set<Value> behind(List<Value> values) {
    Set<Value> all = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(values);
    while (!pending.isEmpty()) {
      Value next = pending.pop();
      if (all.add(next)) {
        next.parts.forEach(part -> pending.add(part.value));
      }
    }
    return all;
  }

  static Value match() {
    return new Value(List.of(), true);
  }
}
