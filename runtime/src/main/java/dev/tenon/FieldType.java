package dev.tenon;

import java.util.List;
import java.util.Optional;

/** The type of a {@link SchemaField}, or of what a collection holds. */
public sealed interface FieldType {
  /** A single value. A primitive and its box are the same type here. */
  enum Scalar implements FieldType {
    BOOLEAN,
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    CHAR,
    STRING,
    DECIMAL,
    BIG_INTEGER,
    UUID,
    BYTES,
    DATE,
    TIME,
    DATE_TIME,
    INSTANT,
    OFFSET_DATE_TIME,
    DURATION
  }

  /** An enum, with its constants in order. */
  record EnumOf(String name, List<? extends Enum<?>> constants) implements FieldType {}

  /** A {@code String} that must be one of these values. */
  record TextOf(List<String> values) implements FieldType {}

  /** A nested record. */
  record RecordOf(RecordSchema<?> schema) implements FieldType {}

  /** A sealed interface, with the records that implement it. */
  record SealedOf(String name, List<RecordSchema<?>> variants) implements FieldType {}

  /** A {@code List}. */
  record ListOf(FieldType element) implements FieldType {}

  /** A {@code Set}. */
  record SetOf(FieldType element) implements FieldType {}

  /** A {@code Map}. */
  record MapOf(FieldType key, FieldType value) implements FieldType {}

  /**
   * An element or a map's value that may be absent. Fields have {@link SchemaField#optional()}.
   *
   * @param wrapped whether Java holds it as an {@link Optional}, and not as a nullable reference
   */
  record OptionalOf(FieldType value, boolean wrapped) implements FieldType {}
}
