package dev.tenon.io.internal.values;

import dev.tenon.FieldType;
import dev.tenon.internal.text.ValueStyle;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A field's own form of a date or a time, which is then the only one that is read and written. */
sealed interface TimeFormat permits TimePattern, TimeCount {
  Object parse(String text);

  String print(Object value);

  /** Null if the field has none, or is no date or time. */
  static @Nullable TimeFormat of(FieldType type, Optional<String> format, ValueStyle style) {
    if (format.isEmpty() || !(type instanceof FieldType.Scalar scalar)) {
      return null;
    }
    return TimeCount.isNamed(format)
        ? new TimeCount(format.get(), scalar, style)
        : TimePattern.of(scalar, format.get(), style);
  }
}
