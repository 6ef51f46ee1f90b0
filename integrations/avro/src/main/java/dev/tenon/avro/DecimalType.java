package dev.tenon.avro;

import dev.tenon.io.connector.UnfitValueException;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Limit;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.OptionalInt;

/** The digits of a decimal in a schema. */
record DecimalType(int precision, int scale) implements Serializable {
  /** As in Parquet, and in Spark. */
  static final DecimalType USUAL = new DecimalType(38, 18);

  static final DecimalType WHOLE = new DecimalType(USUAL.precision, 0);

  DecimalType {
    if (precision < 1 || scale < 0 || scale > precision) {
      throw new IllegalArgumentException(
          "a decimal has at least one digit, of which some may follow the point; not (%d, %d)"
              .formatted(precision, scale));
    }
  }

  /** This type, but for what a field's {@code @Digits} or its {@code scale} declares. */
  DecimalType at(Encodings.Place place) {
    GeneratedSchema<?> record = GeneratedSchema.of(place.record());
    int decimals =
        declared(place, Limit.Kind.FRACTION_DIGITS)
            .orElse(record.scales().getOrDefault(place.field().name(), scale));
    int units =
        declared(place, Limit.Kind.INTEGER_DIGITS)
            .orElse(equals(USUAL) ? Math.max(0, precision - decimals) : precision - scale);
    return new DecimalType(Math.max(1, units + decimals), decimals);
  }

  private static OptionalInt declared(Encodings.Place place, Limit.Kind kind) {
    return GeneratedSchema.of(place.record()).limits().stream()
        .filter(limit -> limit.path().equals(place.path()) && limit.kind() == kind)
        .mapToInt(limit -> Integer.parseInt(limit.value()))
        .min();
  }

  BigInteger unscaled(BigDecimal number) {
    BigDecimal digits = number.stripTrailingZeros();
    boolean isTooFine = digits.scale() > scale;
    if (isTooFine
        || (digits.signum() != 0
            && (long) digits.precision() - digits.scale() > precision - scale)) {
      throw new UnfitValueException(
          number,
          (isTooFine ? "has too many decimals" : "is too large")
              + " for decimal(%d,%d); declare @Digits, or say decimals(...)"
                  .formatted(precision, scale));
    }
    return digits.setScale(scale).unscaledValue();
  }
}
