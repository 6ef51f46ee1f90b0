package dev.tenon.io.internal.typed;

import dev.tenon.FieldType;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * The type of a column. Between a format and a record, a struct's value is an {@code Object[]} by
 * position, a list's is a {@code List}, and a map's is a {@code List} of two-element arrays.
 */
public sealed interface ColumnType extends Serializable {
  /** What a message calls it. */
  String describe();

  /** A single value. It is read as its kind's Java class, and written as {@link Stored} says. */
  record Single(FieldType.Scalar kind, int precision, int scale) implements ColumnType {
    /** Parquet's oldest timestamp, which does not say whether it is in UTC or in local time. */
    public static final Single INT96 = new Single(FieldType.Scalar.INSTANT, 96, 0);

    public static Single of(FieldType.Scalar kind) {
      return new Single(kind, 0, 0);
    }

    @Override
    public String describe() {
      return switch (kind) {
        case DECIMAL -> "decimal(" + precision + "," + scale + ")";
        case STRING -> "text";
        case INSTANT -> "timestamp with a time zone";
        case DATE_TIME -> "timestamp without a time zone";
        default -> kind.name().toLowerCase(Locale.ROOT);
      };
    }
  }

  /** A named or nested column. */
  record Column(String name, ColumnType type, boolean optional) implements Serializable {
    Column with(ColumnType other) {
      return new Column(name, other, optional);
    }
  }

  /** Columns that belong together. */
  record Struct(List<Column> columns) implements ColumnType {
    @Override
    public String describe() {
      return "a struct";
    }
  }

  /** A list. */
  record ListOf(Column element) implements ColumnType {
    @Override
    public String describe() {
      return "a list";
    }
  }

  /** A map. */
  record MapOf(Column key, Column value) implements ColumnType {
    @Override
    public String describe() {
      return "a map";
    }
  }

  /** A type that no field can hold. */
  record Foreign(String describe) implements ColumnType {}

  /** What has no values. */
  enum Empty implements ColumnType {
    /** Every value is null. */
    NULL,
    /** No field needs it, so it is not to be read. */
    SKIPPED;

    @Override
    public String describe() {
      return "always null";
    }
  }
}
