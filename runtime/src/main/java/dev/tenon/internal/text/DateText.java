package dev.tenon.internal.text;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the date in a text, as people write it, and refuses one that has two readings. */
final class DateText {
  private static final String DAY = "(\\d{1,2})(?:st|nd|rd|th)?";
  private static final String GAP = "[ ./,-]+";
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})([-/.])(\\d{1,2})\\2(\\d{1,2})");
  private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d{2})(\\d{2})");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(\\d{1,2})([-/.]) ?(\\d{1,2})\\2 ?(\\d{4})");
  private static final Pattern DAY_NAME_YEAR =
      Pattern.compile(DAY + "[ ./-]*(?:de )?(\\p{L}{3,})[ ./,-]*(?:de )?(\\d{4})");
  private static final Pattern NAME_DAY_YEAR =
      Pattern.compile("(\\p{L}{3,})" + GAP + DAY + GAP + "(\\d{4})");
  private static final Pattern YEAR_NAME_DAY =
      Pattern.compile("(\\d{4})" + GAP + "(\\p{L}{3,})" + GAP + DAY);
  private static final Pattern SHORT_YEAR =
      Pattern.compile("(\\d{1,2})([-/. ])(\\d{1,2}|\\p{L}{3,9})\\2(\\d{2})");
  private static final Pattern FIRST_WORD = Pattern.compile("(\\p{L}{3,})[., ]+(.+)");

  private final ValueStyle style;

  private final CalendarNames<Month> months;
  private final CalendarNames<DayOfWeek> weekdays;

  DateText(ValueStyle style) {
    this.style = style;
    months = CalendarNames.ofMonths(style.locale());
    weekdays = CalendarNames.ofDays(style.locale());
  }

  /**
   * The date, or null if it has no known form.
   *
   * @param date the part that holds the date, trimmed and in lower case
   * @param text the whole value, for messages
   * @throws DateTimeException if the calendar has no such day
   */
  @Nullable LocalDate read(String date, String text) {
    Matcher first = FIRST_WORD.matcher(date);
    DayOfWeek weekday = first.matches() ? weekdays.find(first.group(1)) : null;
    // In some languages a day and a month start alike.
    if (weekday == null || NAME_DAY_YEAR.matcher(date).matches()) {
      return withoutWeekday(date, text);
    }
    LocalDate day = withoutWeekday(first.group(2), text);
    if (day != null && day.getDayOfWeek() != weekday) {
      throw Refusal.bad(text, "names the wrong day of the week");
    }
    return day;
  }

  private @Nullable LocalDate withoutWeekday(String date, String text) {
    Matcher form = YEAR_FIRST.matcher(date);
    if (form.matches()) {
      return date(number(form, 1), number(form, 3), number(form, 4));
    }
    if (form.usePattern(YEAR_LAST).matches()) {
      return yearLast(form, number(form, 4), text);
    }
    if (form.usePattern(COMPACT).matches()) {
      return date(number(form, 1), number(form, 2), number(form, 3));
    }
    if (form.usePattern(DAY_NAME_YEAR).matches()) {
      return withMonthName(number(form, 3), form.group(2), number(form, 1));
    }
    if (form.usePattern(NAME_DAY_YEAR).matches()) {
      return withMonthName(number(form, 3), form.group(1), number(form, 2));
    }
    if (form.usePattern(YEAR_NAME_DAY).matches()) {
      return withMonthName(number(form, 1), form.group(2), number(form, 3));
    }
    if (form.usePattern(SHORT_YEAR).matches()) {
      return withShortYear(form, text);
    }
    return null;
  }

  /** Whether a text would be a date, but for a month of no known name. */
  boolean hasUnknownMonth(String date) {
    Matcher form = DAY_NAME_YEAR.matcher(date);
    return form.lookingAt()
        ? months.find(form.group(2)) == null
        : form.usePattern(NAME_DAY_YEAR).lookingAt() && months.find(form.group(1)) == null;
  }

  private @Nullable LocalDate withShortYear(Matcher form, String text) {
    Integer first = style.firstTwoDigitYear();
    if (first == null) {
      throw Refusal.bad(text, "has a year of two digits, which may be in any century")
          .advising(
              shortYearPatterns(form)
                  + " reads it as 2000 to 2099"
                  + (style.hasOptions()
                      ? "; or give the first of the hundred years, as with twoDigitYearsFrom(1950)"
                      : ""));
    }
    int year = first + Math.floorMod(number(form, 4) - first, 100);
    if (!Character.isDigit(form.group(3).charAt(0))) {
      return withMonthName(year, form.group(3), number(form, 1));
    }
    boolean yearMayBeFirst =
        form.group(1).length() == 2
            && !form.group(2).equals(".")
            && number(form, 3) <= 12
            && number(form, 4) <= 31;
    if (yearMayBeFirst && style.dateOrder() == ValueStyle.DateOrder.UNKNOWN) {
      throw Refusal.ambiguous(
          text,
          "a date with its year first",
          "one with its year last",
          "choose with dayFirst() or monthFirst(), or with @Field(format = \""
              + String.join(form.group(2), "yy", "M", "d")
              + "\")");
    }
    return yearLast(form, year, text);
  }

  /** Whoever pastes one must not get the day and the month the wrong way round. */
  private String shortYearPatterns(Matcher form) {
    String gap = form.group(2);
    String month = form.group(3);
    if (!Character.isDigit(month.charAt(0))) {
      return format(gap, "d", month.length() > 3 ? "MMMM" : "MMM");
    }
    return switch (style.dateOrder()) {
      case DAY_FIRST -> format(gap, "d", "M");
      case MONTH_FIRST -> format(gap, "M", "d");
      case UNKNOWN ->
          format(gap, "d", "M") + ", or with the month first " + format(gap, "M", "d") + ",";
    };
  }

  private static String format(String gap, String first, String second) {
    return "@Field(format = \"" + String.join(gap, first, second, "yy") + "\")";
  }

  private LocalDate yearLast(Matcher form, int year, String text) {
    int first = number(form, 1);
    int second = number(form, 3);
    boolean dayFirst =
        switch (style.dateOrder()) {
          case DAY_FIRST -> true;
          case MONTH_FIRST -> false;
          case UNKNOWN -> {
            // Those who write dates with dots put the day first.
            if (first > 12 || second > 12 || first == second || form.group(2).equals(".")) {
              yield second <= 12;
            }
            throw Refusal.ambiguous(
                text,
                date(year, second, first),
                date(year, first, second),
                style.hasOptions()
                    ? "choose with dayFirst() or monthFirst()"
                    : "give its pattern with @Field(format = ...)");
          }
        };
    return dayFirst ? date(year, second, first) : date(year, first, second);
  }

  private @Nullable LocalDate withMonthName(int year, String name, int day) {
    Month month = months.find(name);
    return month == null ? null : date(year, month.getValue(), day);
  }

  /** It looks first, as an exception of {@code java.time} costs many times a good value. */
  private static LocalDate date(int year, int month, int day) {
    if (month < 1 || month > 12) {
      throw new NoSuchDay("there is no month " + month);
    } else if (day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
      throw new NoSuchDay("that month has no day " + day);
    }
    return LocalDate.of(year, month, day);
  }

  private static final class NoSuchDay extends DateTimeException {
    private static final long serialVersionUID = 1;

    NoSuchDay(String reason) {
      super(reason);
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }

  private static int number(Matcher form, int group) {
    return Integer.parseInt(form.group(group));
  }
}
