package dev.tenon.spi;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A field of {@link Columns} whose values are objects in a record, held as {@code long}s: an
 * optional number, a decimal, a date or a timestamp.
 *
 * <p>Any row may have an object instead, or null for an absent value, as {@link Columns#set} stores
 * them. So a reader unboxes just what it can.
 */
public final class UnboxedColumn {
  private static final byte BOXED = 0;

  private final long[] numbers;

  /** For each row: {@link #BOXED}, or else one more than its number's scale. */
  private final byte[] tags;

  private final @Nullable Object[] objects;
  private final Decimal current = Decimal.of(0);

  UnboxedColumn(@Nullable Object[] objects) {
    this.objects = objects;
    numbers = new long[objects.length];
    tags = new byte[objects.length];
  }

  /** Stores a whole number, the bits of a {@code double}, or a date's days since 1970. */
  public void set(int row, long number) {
    set(row, number, 0);
  }

  /**
   * Stores a decimal, or a timestamp's seconds since 1970, with a scale from 0 to {@link
   * Decimal#MAX_SCALE}.
   */
  public void set(int row, long unscaled, int scale) {
    numbers[row] = unscaled;
    tags[row] = (byte) (scale + 1);
  }

  void markBoxed(int row) {
    tags[row] = BOXED;
  }

  void copy(int from, UnboxedColumn target, int to, int count) {
    System.arraycopy(numbers, from, target.numbers, to, count);
    System.arraycopy(tags, from, target.tags, to, count);
  }

  /** Whether a row holds a number, and not an object or null. */
  public boolean isNumber(int row) {
    return tags[row] != BOXED;
  }

  /** Whether a row has a value. For one that has none, the other methods give zero. */
  public boolean has(int row) {
    return tags[row] != BOXED || objects[row] != null;
  }

  /** The value of an optional {@code int}. */
  public int intAt(int row) {
    return (int) longAt(row);
  }

  /** The value of an optional {@code long}. */
  public long longAt(int row) {
    if (tags[row] != BOXED) {
      return numbers[row];
    }
    return objects[row] instanceof Number number ? number.longValue() : 0;
  }

  /** The value of an optional {@code double}. */
  public double doubleAt(int row) {
    if (tags[row] != BOXED) {
      return Double.longBitsToDouble(numbers[row]);
    }
    return objects[row] instanceof Double number ? number : 0;
  }

  /** A date's days since 1970. */
  public long dayAt(int row) {
    if (tags[row] != BOXED) {
      return numbers[row];
    }
    return objects[row] instanceof LocalDate date ? date.toEpochDay() : 0;
  }

  /** A decimal, or a timestamp's seconds since 1970. It is good until the next call. */
  public Decimal decimalAt(int row) {
    int tag = tags[row];
    return tag != BOXED ? current.set(numbers[row], tag - 1) : unboxed(objects[row]);
  }

  private Decimal unboxed(@Nullable Object value) {
    if (value instanceof BigDecimal number) {
      return Decimal.of(number);
    } else if (value instanceof Instant time) {
      return Decimal.of(time);
    }
    return value == null ? current.set(0, 0) : Decimal.of((LocalDateTime) value);
  }
}
