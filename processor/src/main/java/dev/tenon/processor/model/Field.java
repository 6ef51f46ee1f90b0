package dev.tenon.processor.model;

import org.jspecify.annotations.Nullable;

/** A field of a struct. Where it came from is no part of the type, so equality leaves that out. */
public record Field(String name, Type type, Origin origin) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field field && name.equals(field.name) && type.equals(field.type);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + type.hashCode();
  }

  @Override
  public String toString() {
    return name + ": " + type;
  }
}
