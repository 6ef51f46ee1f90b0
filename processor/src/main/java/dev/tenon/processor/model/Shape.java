package dev.tenon.processor.model;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A record that exists only between steps. It gets a class only if it must be kept in a list.
 *
 * @param owner tells it from others with the same fields, so that it keeps just those that are read
 *     of it
 */
public record Shape(List<Field> fields, @Nullable Object owner) implements Struct {
  public Shape(List<Field> fields) {
    this(fields, null);
  }

  @Override
  public String toString() {
    return fields.stream().map(Field::toString).collect(Collectors.joining(", ", "{", "}"));
  }
}
