package dev.tenon.io.internal.values;

import dev.tenon.FieldType.Scalar;
import dev.tenon.TenonException;
import dev.tenon.internal.text.NumberText;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;

/**
 * A date or a time as a number: of seconds or milliseconds since 1970 in UTC, or of days as
 * spreadsheets count them.
 */
public final class TimeCount implements TimeFormat {
  private static final String DAYS = "excelDays";
  private static final String MILLIS = "epochMillis";
  private static final BigDecimal SECONDS_IN_A_DAY = BigDecimal.valueOf(86_400);

  /** The number of 1970-01-01 in a spreadsheet. */
  private static final BigDecimal EPOCH_DAY = BigDecimal.valueOf(25_569);

  /** The first of March 1900. Spreadsheets do not agree on the days before it. */
  private static final BigDecimal FIRST_DAY = BigDecimal.valueOf(61);

  private static final int NANO_DIGITS = 9;
  private static final int MILLI_DIGITS = 3;

  private final String name;
  private final Scalar type;
  private final NumberText numbers;
  private final char mark;

  TimeCount(String name, Scalar type, ValueStyle style) {
    this.name = name;
    this.type = type;
    numbers = new NumberText(style);
    mark = style.decimalMark() == ValueStyle.UNKNOWN_MARK ? '.' : style.decimalMark();
  }

  /** Whether a field's format is one of these. */
  public static boolean isNamed(Optional<String> format) {
    return format.isPresent() && List.of(MILLIS, "epochSeconds", DAYS).contains(format.get());
  }

  @Override
  public Object parse(String text) {
    BigDecimal count = numbers.toDecimal(text);
    if (name.equals(DAYS) && count.compareTo(FIRST_DAY) < 0) {
      throw Refusal.bad(text, "is a day before March 1900, on which spreadsheets do not agree");
    }
    OffsetDateTime moment;
    try {
      BigDecimal seconds = secondsOf(count).setScale(NANO_DIGITS, RoundingMode.UNNECESSARY);
      BigDecimal whole = seconds.setScale(0, RoundingMode.FLOOR);
      moment =
          Instant.ofEpochSecond(
                  whole.longValueExact(), seconds.subtract(whole).unscaledValue().longValue())
              .atOffset(ZoneOffset.UTC);
    } catch (ArithmeticException | DateTimeException e) {
      throw Refusal.bad(text, "is too far off, or finer than a nanosecond, as " + name);
    }
    // Milliseconds that are taken for seconds give such years.
    if (moment.getYear() > 9999) {
      throw Refusal.bad(text, "is in the year " + moment.getYear() + " as " + name);
    } else if (type == Scalar.DATE && !moment.toLocalTime().equals(LocalTime.MIDNIGHT)) {
      throw Refusal.bad(text, "has a time of day, which a LocalDate would lose");
    }
    return switch (type) {
      case DATE -> moment.toLocalDate();
      case DATE_TIME -> moment.toLocalDateTime();
      case INSTANT -> moment.toInstant();
      default -> moment;
    };
  }

  private BigDecimal secondsOf(BigDecimal count) {
    if (name.equals(DAYS)) {
      return count
          .subtract(EPOCH_DAY)
          .multiply(SECONDS_IN_A_DAY)
          .setScale(MILLI_DIGITS, RoundingMode.HALF_EVEN);
    }
    return name.equals(MILLIS) ? count.movePointLeft(MILLI_DIGITS) : count;
  }

  @Override
  public String print(Object value) {
    Instant moment = instantOf(value);
    BigDecimal seconds =
        BigDecimal.valueOf(moment.getEpochSecond())
            .add(BigDecimal.valueOf(moment.getNano(), NANO_DIGITS));
    BigDecimal count = name.equals(MILLIS) ? seconds.movePointRight(MILLI_DIGITS) : seconds;
    if (name.equals(DAYS)) {
      count = seconds.divide(SECONDS_IN_A_DAY, NANO_DIGITS, RoundingMode.HALF_EVEN).add(EPOCH_DAY);
      if (count.compareTo(FIRST_DAY) < 0 || secondsOf(count).compareTo(seconds) != 0) {
        throw new TenonException(
            "cannot write "
                + value
                + " as "
                + DAYS
                + ": it is before March 1900, or finer than a millisecond");
      }
    }
    return count.stripTrailingZeros().toPlainString().replace('.', mark);
  }

  private static Instant instantOf(Object value) {
    if (value instanceof LocalDate date) {
      return date.atStartOfDay().toInstant(ZoneOffset.UTC);
    } else if (value instanceof LocalDateTime local) {
      return local.toInstant(ZoneOffset.UTC);
    }
    return value instanceof OffsetDateTime moment ? moment.toInstant() : (Instant) value;
  }
}
