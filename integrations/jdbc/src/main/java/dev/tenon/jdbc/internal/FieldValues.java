package dev.tenon.jdbc.internal;

import dev.tenon.FieldType;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.spi.Casts;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;

/** Turns a database's values into those of a field. */
final class FieldValues {
  private FieldValues() {}

  /**
   * A value of the field's own class is taken as it is. Any other goes by its text, which loses
   * nothing unnoticed.
   */
  static UnaryOperator<Object> converterTo(FieldType type) {
    ValueParser parser = ValueParsers.of(type, Optional.empty(), ValueStyle.FIXED);
    return value -> {
      if (value instanceof Long whole
          && type == FieldType.Scalar.INT
          && whole == whole.intValue()) {
        return whole.intValue();
      }
      if (value instanceof OffsetDateTime moment && type == FieldType.Scalar.INSTANT) {
        return SqlKind.instantOf(moment);
      }
      if (value instanceof byte[] bytes
          && type == FieldType.Scalar.UUID
          && bytes.length == 2 * Long.BYTES) {
        ByteBuffer halves = ByteBuffer.wrap(bytes);
        return new UUID(halves.getLong(), halves.getLong());
      }
      boolean own =
          (value instanceof OffsetDateTime && type == FieldType.Scalar.OFFSET_DATE_TIME)
              || (value instanceof LocalDateTime && type == FieldType.Scalar.DATE_TIME)
              || (value instanceof Long && type == FieldType.Scalar.LONG)
              || (value instanceof Double && type == FieldType.Scalar.DOUBLE)
              || (value instanceof BigDecimal && type == FieldType.Scalar.DECIMAL)
              || (value instanceof LocalDate && type == FieldType.Scalar.DATE);
      return own ? value : parser.parse(Casts.toText(value));
    };
  }
}
