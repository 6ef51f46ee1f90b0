package dev.tenon.io.internal.typed;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.math.RoundingMode;

/**
 * The column of a decimal that does not declare its digits, and what becomes of a value with more.
 */
public record DecimalColumns(int precision, int scale, RoundingMode rounding)
    implements Serializable {
  static final int MOST_DIGITS = 38;

  /** Also Spark's choice. */
  public static final DecimalColumns USUAL =
      new DecimalColumns(MOST_DIGITS, 18, RoundingMode.UNNECESSARY);

  public DecimalColumns {
    requireNonNull(rounding, "rounding");
    if (precision < 1 || precision > MOST_DIGITS || scale < 0 || scale > precision) {
      throw new IllegalArgumentException(
          "a decimal column has 1 to "
              + MOST_DIGITS
              + " digits, of which some may follow the point; not ("
              + precision
              + ", "
              + scale
              + ")");
    }
  }

  /**
   * For a field that declares its scale. It keeps as many digits before the point, as far as there
   * is room.
   */
  DecimalColumns withScale(int declared) {
    int digits = equals(USUAL) ? MOST_DIGITS : Math.min(MOST_DIGITS, precision - scale + declared);
    return new DecimalColumns(Math.max(1, digits), declared, rounding);
  }
}
