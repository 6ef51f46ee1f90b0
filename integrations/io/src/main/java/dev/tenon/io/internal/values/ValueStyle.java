package dev.tenon.io.internal.values;

import java.io.Serializable;

/**
 * What is known about how a file spells numbers and dates.
 *
 * @param decimalMark a point, a comma, or {@link #UNKNOWN_MARK}
 * @param pointMayGroup whether the file hints, by its semicolons, that 1.234 may mean 1234
 * @param hasOptions whether the format has options that a message can point to
 */
public record ValueStyle(
    char decimalMark, DateOrder dateOrder, boolean pointMayGroup, boolean hasOptions)
    implements Serializable {
  public static final char UNKNOWN_MARK = 0;

  /** A table about which the user has said nothing. */
  public static final ValueStyle TABLE =
      new ValueStyle(UNKNOWN_MARK, DateOrder.UNKNOWN, false, true);

  /** A format that has no options for values. */
  public static final ValueStyle FIXED =
      new ValueStyle(UNKNOWN_MARK, DateOrder.UNKNOWN, false, false);

  /** Which comes first in a date that ends with its year. */
  public enum DateOrder {
    UNKNOWN,
    DAY_FIRST,
    MONTH_FIRST
  }

  public ValueStyle withDecimalMark(char mark) {
    if (mark != '.' && mark != ',') {
      throw new IllegalArgumentException("the decimal mark is '.' or ',', not '" + mark + "'");
    }
    return new ValueStyle(mark, dateOrder, pointMayGroup, hasOptions);
  }

  public ValueStyle withDateOrder(DateOrder order) {
    return new ValueStyle(decimalMark, order, pointMayGroup, hasOptions);
  }

  public ValueStyle wherePointMayGroup() {
    return new ValueStyle(decimalMark, dateOrder, true, hasOptions);
  }
}
