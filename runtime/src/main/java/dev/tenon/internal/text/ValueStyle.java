package dev.tenon.internal.text;

import java.io.Serializable;
import java.text.DecimalFormatSymbols;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known about how a file spells numbers and dates. It is immutable. */
public final class ValueStyle implements Serializable {
  public static final char UNKNOWN_MARK = 0;

  /** A table about which the user has said nothing. */
  public static final ValueStyle TABLE = new ValueStyle(true);

  /** A format that has no options for values. */
  public static final ValueStyle FIXED = new ValueStyle(false);

  private static final long serialVersionUID = 1;
  private static final int LAST_FIRST_YEAR = 9900;

  /** Which comes first in a date that ends with its year. */
  public enum DateOrder {
    UNKNOWN,
    DAY_FIRST,
    MONTH_FIRST
  }

  // Only a fresh copy is changed.
  private final boolean hasOptions;
  private char decimalMark = UNKNOWN_MARK;
  private char markOfLocale = UNKNOWN_MARK;
  private DateOrder dateOrder = DateOrder.UNKNOWN;
  private boolean pointMayGroup;
  private Locale locale = Locale.ENGLISH;
  private boolean readsPercentages;
  private @Nullable Integer firstTwoDigitYear;

  @SuppressWarnings("serial") // The JDK's own unmodifiable ones.
  private List<String> currencies = List.of();

  @SuppressWarnings("serial")
  private Map<String, ZoneOffset> zones = Map.of();

  private ValueStyle(boolean hasOptions) {
    this.hasOptions = hasOptions;
  }

  private ValueStyle copy() {
    ValueStyle copy = new ValueStyle(hasOptions);
    copy.decimalMark = decimalMark;
    copy.markOfLocale = markOfLocale;
    copy.dateOrder = dateOrder;
    copy.pointMayGroup = pointMayGroup;
    copy.locale = locale;
    copy.readsPercentages = readsPercentages;
    copy.firstTwoDigitYear = firstTwoDigitYear;
    copy.currencies = currencies;
    copy.zones = zones;
    return copy;
  }

  /** Whether the format has options that a message can point to. */
  public boolean hasOptions() {
    return hasOptions;
  }

  /** A point, a comma, or {@link #UNKNOWN_MARK}. */
  public char decimalMark() {
    return decimalMark == UNKNOWN_MARK ? markOfLocale : decimalMark;
  }

  public ValueStyle withDecimalMark(char mark) {
    if (mark != '.' && mark != ',') {
      throw new IllegalArgumentException("the decimal mark is '.' or ',', not '" + mark + "'");
    }
    ValueStyle copy = copy();
    copy.decimalMark = mark;
    return copy;
  }

  public DateOrder dateOrder() {
    return dateOrder;
  }

  public ValueStyle withDateOrder(DateOrder order) {
    ValueStyle copy = copy();
    copy.dateOrder = order;
    return copy;
  }

  /** Whether the file hints, by its semicolons, that 1.234 may mean 1234. */
  public boolean pointMayGroup() {
    return pointMayGroup;
  }

  public ValueStyle wherePointMayGroup() {
    ValueStyle copy = copy();
    copy.pointMayGroup = true;
    return copy;
  }

  /** That of the names of months and days. */
  public Locale locale() {
    return locale;
  }

  public ValueStyle withLocale(Locale given) {
    ValueStyle copy = copy();
    copy.locale = Objects.requireNonNull(given, "locale");
    char mark = DecimalFormatSymbols.getInstance(given).getDecimalSeparator();
    copy.markOfLocale = mark == '.' || mark == ',' ? mark : UNKNOWN_MARK;
    return copy;
  }

  /** The signs that may stand beside a number, the longest first. */
  public List<String> currencies() {
    return currencies;
  }

  public ValueStyle withCurrencies(String... signs) {
    for (String sign : signs) {
      if (sign.isBlank() || sign.matches(".*[-+0-9()%].*|[.,]")) {
        throw new IllegalArgumentException(
            "a currency is a sign or a word, such as $ or EUR, not \"" + sign + "\"");
      }
    }
    ValueStyle copy = copy();
    copy.currencies =
        List.of(signs).stream()
            .map(String::strip)
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    return copy;
  }

  public boolean readsPercentages() {
    return readsPercentages;
  }

  public ValueStyle withPercentages() {
    ValueStyle copy = copy();
    copy.readsPercentages = true;
    return copy;
  }

  /** The first of the hundred years that two digits stand for, if the user has said. */
  public @Nullable Integer firstTwoDigitYear() {
    return firstTwoDigitYear;
  }

  public ValueStyle withTwoDigitYearsFrom(int year) {
    if (year < 1000 || year > LAST_FIRST_YEAR) {
      throw new IllegalArgumentException(
          "twoDigitYearsFrom takes a year of four digits, such as 1950, not " + year);
    }
    ValueStyle copy = copy();
    copy.firstTwoDigitYear = year;
    return copy;
  }

  /** The offsets that the user has given to abbreviations, by those in upper case. */
  public Map<String, ZoneOffset> zones() {
    return zones;
  }

  public ValueStyle withZone(String abbreviation, ZoneOffset offset) {
    Map<String, ZoneOffset> more = new HashMap<>(zones);
    more.put(abbreviation.toUpperCase(Locale.ROOT), Objects.requireNonNull(offset, "offset"));
    ValueStyle copy = copy();
    copy.zones = Map.copyOf(more);
    return copy;
  }
}
