package dev.tenon.processor.model;

import java.util.List;
import java.util.stream.Collectors;

/** A record that exists only between steps. It gets a class only if it must be kept in a list. */
public record Shape(List<Field> fields) implements Struct {
  @Override
  public String toString() {
    return fields.stream().map(Field::toString).collect(Collectors.joining(", ", "{", "}"));
  }
}
