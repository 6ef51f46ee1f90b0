package dev.tenon.io.internal.table;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.internal.text.PlainTimestamp;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.PlainNumbers;
import dev.tenon.spi.Columns;
import dev.tenon.spi.UnboxedColumn;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Stores a column's numbers, dates and timestamps straight from their bytes, where they are spelt
 * in the plainest way. It declines any other cell, which is then for the field's parser.
 */
public final class PlainCells {
  private static final int MICRO_DIGITS = 6;

  private enum Kind {
    INT,
    LONG,
    DOUBLE,
    BOXED_INT,
    BOXED_LONG,
    BOXED_DOUBLE,
    DECIMAL,
    UNBOXED_DATE,
    TIMESTAMP,
    OTHER
  }

  private final int column;
  private final Columns target;
  private final int field;
  private final Kind kind;
  private final boolean isInstant;
  private final int[] ints;
  private final long[] longs;
  private final double[] doubles;
  private final @Nullable Object[] objects;
  private final @Nullable UnboxedColumn unboxed;
  private PlainNumbers numbers;

  public PlainCells(SchemaField declared, int column, Columns target, int field, ValueStyle style) {
    this.column = column;
    this.target = target;
    this.field = field;
    unboxed = target.isUnboxed(field) ? target.unboxed(field) : null;
    kind = kindOf(declared, unboxed != null);
    isInstant = declared.type() == FieldType.Scalar.INSTANT;
    Object array = target.array(field);
    ints = array instanceof int[] own ? own : new int[0];
    longs = array instanceof long[] own ? own : new long[0];
    doubles = array instanceof double[] own ? own : new double[0];
    objects = array instanceof Object[] own ? own : new Object[0];
    numbers = new PlainNumbers(style);
  }

  private static Kind kindOf(SchemaField field, boolean isUnboxed) {
    if (!(field.type() instanceof FieldType.Scalar scalar)) {
      return Kind.OTHER;
    }
    return switch (scalar) {
      case INT -> field.optional() ? Kind.BOXED_INT : Kind.INT;
      case LONG -> field.optional() ? Kind.BOXED_LONG : Kind.LONG;
      case DOUBLE -> field.optional() ? Kind.BOXED_DOUBLE : Kind.DOUBLE;
      case DECIMAL -> Kind.DECIMAL;
      case INSTANT, DATE_TIME -> field.format().isEmpty() ? Kind.TIMESTAMP : Kind.OTHER;
      case DATE -> isUnboxed && field.format().isEmpty() ? Kind.UNBOXED_DATE : Kind.OTHER;
      default -> Kind.OTHER;
    };
  }

  /** Whether the field's type has a plain spelling. */
  boolean takesAny() {
    return kind != Kind.OTHER;
  }

  /** Reads numbers in another style from now on. */
  void readBy(ValueStyle style) {
    numbers = new PlainNumbers(style);
  }

  /**
   * Stores the cells of some rows, each at its own index plus a shift, and gives the first row
   * whose cell it declines. The commonest types have a loop each, which HotSpot compiles for that
   * type alone.
   */
  int read(CellBlock block, int from, int to, int shift) {
    return switch (kind) {
      case INT -> readInts(block, readShortUnsigned(block, from, to, shift), to, shift);
      case DOUBLE -> readDoubles(block, from, to, shift);
      default -> readNumbers(block, from, to, shift);
    };
  }

  private int readShortUnsigned(CellBlock block, int from, int to, int shift) {
    for (int row = from; row < to; row++) {
      int cell = block.firstCells[row] + column;
      int value =
          PlainNumbers.toShortUnsigned(
              block.bytes, block.starts[cell], block.ends[cell] - block.starts[cell]);
      if (value < 0) {
        return row;
      }
      ints[row + shift] = value;
    }
    return to;
  }

  private int readDoubles(CellBlock block, int from, int to, int shift) {
    for (int row = from; row < to; row++) {
      int cell = block.firstCells[row] + column;
      double value =
          numbers.toDouble(block.bytes, block.starts[cell], block.ends[cell] - block.starts[cell]);
      if (Double.isNaN(value)) {
        return row;
      }
      doubles[row + shift] = value;
    }
    return to;
  }

  private int readInts(CellBlock block, int from, int to, int shift) {
    for (int row = from; row < to; row++) {
      int cell = block.firstCells[row] + column;
      long value =
          numbers.toWhole(block.bytes, block.starts[cell], block.ends[cell] - block.starts[cell]);
      if ((int) value != value) {
        return row;
      }
      ints[row + shift] = (int) value;
    }
    return to;
  }

  private int readNumbers(CellBlock block, int from, int to, int shift) {
    for (int row = from; row < to; row++) {
      int cell = block.firstCells[row] + column;
      if (!store(
          row + shift, block.bytes, block.starts[cell], block.ends[cell] - block.starts[cell])) {
        return row;
      }
    }
    return to;
  }

  /** Stores one cell, or gives false and leaves the row's value undefined. */
  public boolean store(int row, byte[] text, int offset, int length) {
    if (kind == Kind.INT || kind == Kind.BOXED_INT) {
      long value = numbers.toWhole(text, offset, length);
      if (kind == Kind.INT) {
        ints[row] = (int) value;
      } else if (unboxed != null) {
        unboxed.set(row, value);
      } else {
        objects[row] = (int) value;
      }
      return (int) value == value;
    }
    if (kind == Kind.DOUBLE || kind == Kind.BOXED_DOUBLE) {
      double value = numbers.toDouble(text, offset, length);
      if (kind == Kind.DOUBLE) {
        doubles[row] = value;
      } else if (unboxed != null) {
        unboxed.set(row, Double.doubleToRawLongBits(value));
      } else {
        objects[row] = value;
      }
      return !Double.isNaN(value);
    }
    if (kind == Kind.LONG || kind == Kind.BOXED_LONG) {
      long value = numbers.toWhole(text, offset, length);
      if (kind == Kind.LONG) {
        longs[row] = value;
      } else if (unboxed != null) {
        unboxed.set(row, value);
      } else {
        objects[row] = value;
      }
      return value != PlainNumbers.NOT_PLAIN;
    }
    return switch (kind) {
      case DECIMAL -> storeDecimal(row, text, offset, length);
      case UNBOXED_DATE -> storeDate(row, text, offset, length);
      case TIMESTAMP -> storeTimestamp(row, PlainTimestamp.of(text, offset, length));
      default -> false;
    };
  }

  private boolean storeTimestamp(int row, @Nullable PlainTimestamp time) {
    if (time == null || time.hasOffset() != isInstant) {
      return false;
    } else if (unboxed != null && time.nanos() % 1000 == 0) {
      unboxed.set(row, time.epochSecond() * 1_000_000 + time.nanos() / 1000, MICRO_DIGITS);
    } else {
      target.set(field, row, isInstant ? time.instant() : time.local());
    }
    return true;
  }

  private boolean storeDecimal(int row, byte[] text, int offset, int length) {
    if (unboxed == null) {
      objects[row] = numbers.toDecimal(text, offset, length);
      return objects[row] != null;
    }
    long digits = numbers.toUnscaled(text, offset, length);
    if (digits != PlainNumbers.NOT_PLAIN) {
      unboxed.set(row, digits, numbers.scale());
    }
    return digits != PlainNumbers.NOT_PLAIN;
  }

  private boolean storeDate(int row, byte[] text, int offset, int length) {
    LocalDate date = PlainTimestamp.dateOf(text, offset, length);
    if (date != null && unboxed != null) {
      unboxed.set(row, date.toEpochDay());
    }
    return date != null;
  }
}
