package dev.tenon;

import java.util.List;
import java.util.Optional;

/** The type of a {@link SchemaField}, or of what a collection holds. */
public sealed interface FieldType {
  /** A single value. A primitive and its box are the same type here. */
  enum Scalar implements FieldType {
    /** {@code boolean} or {@link Boolean}. */
    BOOLEAN,
    /** {@code byte} or {@link Byte}. */
    BYTE,
    /** {@code short} or {@link Short}. */
    SHORT,
    /** {@code int} or {@link Integer}. */
    INT,
    /** {@code long} or {@link Long}. */
    LONG,
    /** {@code float} or {@link Float}. */
    FLOAT,
    /** {@code double} or {@link Double}. */
    DOUBLE,
    /** {@code char} or {@link Character}. */
    CHAR,
    /** Held as {@link String}. */
    STRING,
    /** Held as {@link java.math.BigDecimal}. */
    DECIMAL,
    /** Held as {@link java.math.BigInteger}. */
    BIG_INTEGER,
    /** Held as {@link java.util.UUID}. */
    UUID,
    /** Held as {@code byte[]}. */
    BYTES,
    /** Held as {@link java.time.LocalDate}. */
    DATE,
    /** Held as {@link java.time.LocalTime}. */
    TIME,
    /** Held as {@link java.time.LocalDateTime}. */
    DATE_TIME,
    /** Held as {@link java.time.Instant}. */
    INSTANT,
    /** Held as {@link java.time.OffsetDateTime}. */
    OFFSET_DATE_TIME,
    /** Held as {@link java.time.Duration}. */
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
