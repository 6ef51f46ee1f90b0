package dev.tenon;

import java.util.List;

/**
 * Describes a record type. {@code @Schema} generates the only implementations.
 *
 * @param <T> the record type
 */
public interface RecordSchema<T> {
  /** The record's simple name. */
  String name();

  /** The record's components, in order. */
  List<SchemaField> fields();

  /** Everything that is wrong with a value, at any depth; empty if it is valid. */
  List<Problem> validate(T value);
}
