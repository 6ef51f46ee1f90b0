package dev.tenon.processor.model;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import java.util.Optional;

/** Tries a date or time pattern at compile time. */
public final class TimePatterns {
  private static final OffsetDateTime SAMPLE = OffsetDateTime.parse("2021-03-14T15:09:26Z");

  private TimePatterns() {}

  /** Why the pattern cannot write values of the type, as the end of a sentence. */
  public static Optional<String> fault(String pattern, Scalar type) {
    try {
      String unused = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(sample(type));
      return Optional.empty();
    } catch (IllegalArgumentException | DateTimeException e) {
      return Optional.of("is no pattern for " + type + ": " + e.getMessage());
    }
  }

  /** Whether text in this pattern says enough to give what a query asks for, such as a date. */
  public static boolean reads(String pattern, TemporalQuery<?> wanted) {
    try {
      DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
      Object read = format.parse(format.format(sample(Scalar.INSTANT)), wanted);
      return !(read instanceof LocalDate) || read.equals(SAMPLE.toLocalDate());
    } catch (IllegalArgumentException | DateTimeException e) {
      return false;
    }
  }

  private static TemporalAccessor sample(Scalar type) {
    return switch (type) {
      case DATE -> SAMPLE.toLocalDate();
      case TIME -> SAMPLE.toLocalTime();
      case DATE_TIME -> SAMPLE.toLocalDateTime();
      case INSTANT -> SAMPLE.toZonedDateTime();
      default -> SAMPLE;
    };
  }
}
