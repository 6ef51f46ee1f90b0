package dev.tenon.samples.colours;

import java.math.BigDecimal;

/** A point in a colour space. */
public record Colour(Space space, BigDecimal first, BigDecimal second, BigDecimal third) {
  private static final int FULL = 255;

  /** What the three coordinates mean. */
  public enum Space {
    SRGB,
    CIEXYZ
  }

  static Colour rgb(long red, long green, long blue) {
    return new Colour(Space.SRGB, channel(red), channel(green), channel(blue));
  }

  static Colour rgbShares(double red, double green, double blue) {
    return rgb(Math.round(red * FULL), Math.round(green * FULL), Math.round(blue * FULL));
  }

  private static BigDecimal channel(long value) {
    if (value < 0 || value > FULL) {
      throw new IllegalArgumentException(value + " is not from 0 to " + FULL);
    }
    return BigDecimal.valueOf(value);
  }

  /** Such as {@code sRGB:255/250/250}. */
  public String spelling() {
    return "%s:%s/%s/%s"
        .formatted(
            space == Space.SRGB ? "sRGB" : "CIEXYZ",
            first.toPlainString(),
            second.toPlainString(),
            third.toPlainString());
  }
}
