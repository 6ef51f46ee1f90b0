package dev.tenon.excel.internal;

import dev.tenon.FieldType;
import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.TimeCount;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.io.internal.values.ValuePrinters;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** What numbers, dates and errors mean for one type of field. The parsers are those of CSV. */
final class CellReading {
  /** Excel shows this many digits; those past them are the noise of binary fractions. */
  private static final MathContext SHOWN_DIGITS = new MathContext(15);

  /** From here on, the digits that Excel does not show may be cents. */
  private static final double ROUNDED_BELOW = 1e13;

  private static final double MAX_EXACT_WHOLE = 0x1p53;
  private static final ValueStyle PLAIN = ValueStyle.TABLE.withDecimalMark('.');
  private static final Function<Object, String> SHORTEST =
      ValuePrinters.of(Scalar.DOUBLE, Optional.empty(), PLAIN);
  private static final Set<FieldType> DATES =
      Set.of(Scalar.DATE, Scalar.DATE_TIME, Scalar.INSTANT, Scalar.OFFSET_DATE_TIME);

  private final FieldType type;
  private final boolean wantsDate;
  private final boolean wantsText;
  private final boolean hasPattern;
  private final boolean from1904;

  /** Knows nothing of the field's pattern or the file's decimal mark, which are about text. */
  private final ValueParser plain;

  /** The same, but for a field whose format says what a number counts. */
  private final ValueParser ofNumbers;

  CellReading(FieldType type, boolean from1904) {
    this(type, Optional.empty(), from1904);
  }

  CellReading(FieldType type, Optional<String> format, boolean from1904) {
    this.type = type;
    // A workbook has its own way to count days.
    hasPattern = format.isPresent() && !format.get().equals("excelDays");
    ofNumbers = ValueParsers.of(type, TimeCount.isNamed(format) ? format : Optional.empty(), PLAIN);
    this.from1904 = from1904;
    wantsDate = DATES.contains(type);
    wantsText = ValueParsers.isText(type);
    plain = ValueParsers.of(type, Optional.empty(), PLAIN);
  }

  Reading of(Cell cell) {
    return switch (cell.kind()) {
      case TEXT -> Reading.asTyped(cell.text());
      case UNCALCULATED -> Reading.asTyped("");
      case ERROR -> Reading.refused(cell.text(), "is a formula's error");
      case ISO_DATE -> ofIso(cell.text());
      case NUMBER -> ofNumber(cell);
    };
  }

  private Reading ofNumber(Cell cell) {
    double value;
    try {
      value = Double.parseDouble(cell.text());
    } catch (NumberFormatException e) {
      return Reading.asTyped(cell.text());
    }
    if (!Double.isFinite(value)) {
      return Reading.asTyped(cell.text());
    }
    // A larger number, such as 20210304, is no serial but may spell a date.
    boolean bareSerial = (wantsDate || type == Scalar.TIME) && !hasPattern && value < Serials.END;
    return bareSerial || cell.style().shows() != Styles.Shows.NUMBER
        ? ofSerial(value, cell.style().shows())
        : ofQuantity(value, cell.style());
  }

  private Reading ofQuantity(double value, Styles.Style style) {
    if (type == Scalar.DOUBLE) {
      return new Reading(SHORTEST.apply(value), text -> value);
    }
    String text = shown(value);
    if (Math.abs(value) >= MAX_EXACT_WHOLE && !ValuePrinters.isFractional(type)) {
      return Reading.refused(
          text, "has lost digits, as long numbers do in Excel; store it as text");
    }
    if (type == Scalar.DECIMAL) {
      BigDecimal number = new BigDecimal(text);
      return new Reading(text, same -> number.setScale(Math.max(number.scale(), style.decimals())));
    }
    if (text.indexOf('.') >= 0) {
      return new Reading(text, ofNumbers);
    }
    int zeros = value < 0 ? 0 : Math.max(0, style.digits() - text.length());
    return Reading.asTyped("0".repeat(zeros) + text);
  }

  private static String shown(double value) {
    String text = SHORTEST.apply(value);
    return text.length() <= SHOWN_DIGITS.getPrecision() || Math.abs(value) >= ROUNDED_BELOW
        ? text
        : new BigDecimal(text, SHOWN_DIGITS).stripTrailingZeros().toPlainString();
  }

  private Reading ofSerial(double serial, Styles.Shows shows) {
    boolean elapsed = shows == Styles.Shows.DURATION && !wantsDate && type != Scalar.TIME;
    if (type == Scalar.DURATION && shows == Styles.Shows.DATE) {
      LocalDateTime day = Serials.toDateTime(serial, from1904);
      return Reading.refused(
          day == null ? shown(serial) : day.toLocalDate().toString(),
          "is formatted as a date, which is no duration");
    } else if (wantsDate && shows == Styles.Shows.DURATION) {
      return Reading.refused(shown(serial), "is formatted as a duration, which is no date");
    }
    if ((type == Scalar.DURATION || elapsed) && Math.abs(serial) < Serials.END) {
      return ofTemporal(Serials.toDuration(serial).toString());
    }
    LocalTime time = wantsDate ? null : Serials.toTime(serial);
    if (time != null) {
      return ofTemporal(DateTimeFormatter.ISO_LOCAL_TIME.format(time));
    }
    LocalDateTime moment = Serials.toDateTime(serial, from1904);
    return moment == null
        ? Reading.refused(shown(serial), "is the number of no day in the calendar")
        : ofMoment(moment);
  }

  private Reading ofIso(String text) {
    if (type == Scalar.INSTANT || type == Scalar.OFFSET_DATE_TIME) {
      return ofTemporal(text);
    }
    // Excel ignores the Z, and writes 11:30 as 11:29:59.99999999999679575.
    String local = text.replaceFirst("Z$", "").replaceFirst("(\\.\\d{9})\\d+$", "$1");
    try {
      if (local.indexOf('T') > 0) {
        return ofMoment(
            LocalDateTime.parse(local).plusNanos(500_000).truncatedTo(ChronoUnit.MILLIS));
      }
      LocalTime time = LocalTime.parse(local).plusNanos(500_000).truncatedTo(ChronoUnit.MILLIS);
      return ofTemporal(DateTimeFormatter.ISO_LOCAL_TIME.format(time));
    } catch (DateTimeException otherForm) {
      return ofTemporal(local);
    }
  }

  private Reading ofMoment(LocalDateTime moment) {
    boolean dateOnly = type != Scalar.DATE_TIME && moment.toLocalTime().equals(LocalTime.MIDNIGHT);
    String text =
        dateOnly
            ? moment.toLocalDate().toString()
            : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(moment);
    return type == Scalar.TIME
        ? Reading.refused(text, "has a date, which a LocalTime would lose")
        : ofTemporal(text);
  }

  private Reading ofTemporal(String iso) {
    return wantsDate || wantsText || type == Scalar.TIME || type == Scalar.DURATION
        ? new Reading(iso, plain)
        : Reading.refused(iso, "is formatted as a date or time, which the field is not");
  }
}
