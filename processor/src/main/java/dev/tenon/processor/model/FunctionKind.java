package dev.tenon.processor.model;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The table of built-in functions and aggregates: each one's form, title, help and traits. */
public enum FunctionKind {
  UPPER(Group.TEXT, "upper(s)", "Upper case", "The text in capitals."),
  LOWER(Group.TEXT, "lower(s)", "Lower case", "The text in small letters."),
  TRIM(Group.TEXT, "trim(s)", "Trim", "The text without white space at its ends."),
  LENGTH(Group.TEXT, "length(s)", "Length", "How many characters the text has."),
  SUBSTRING(
      Group.TEXT,
      "substring(s, from[, to])",
      "Part of a text",
      "The characters from one position up to another, counted from 0.",
      Failure.POSSIBLE),
  REPLACE(
      Group.TEXT,
      "replace(s, old, new)",
      "Replace",
      "The text with every occurrence of one part replaced."),
  CONTAINS(Group.TEXT, "contains(s, part)", "Contains", "Whether the text has this part."),
  STARTS_WITH(
      Group.TEXT, "startsWith(s, part)", "Starts with", "Whether the text begins with this part."),
  ENDS_WITH(Group.TEXT, "endsWith(s, part)", "Ends with", "Whether the text ends with this part."),
  SPLIT(
      Group.TEXT,
      "split(s, separator)",
      "Split",
      "The parts between the separators, as a list.",
      Failure.POSSIBLE),
  JOIN_TEXT(
      Group.TEXT,
      "joinText(list, separator)",
      "Join texts",
      "The texts of a list as one, with the separator between them."),
  PAD_LEFT(
      Group.TEXT,
      "padLeft(s, width, pad)",
      "Pad on the left",
      "The text, filled on the left up to a width.",
      Failure.POSSIBLE),
  PAD_RIGHT(
      Group.TEXT,
      "padRight(s, width, pad)",
      "Pad on the right",
      "The text, filled on the right up to a width.",
      Failure.POSSIBLE),
  MATCHES(Group.TEXT, "matches(s, regex)", "Matches", "Whether the whole text fits a regex."),
  REPLACE_ALL(
      Group.TEXT,
      "replaceAll(s, regex, new)",
      "Replace by a regex",
      "The text with every match of a regex replaced.",
      Failure.POSSIBLE),
  EXTRACT(
      Group.TEXT,
      "extract(s, regex)",
      "Extract",
      "The first group of a regex's first match, if it has a match."),
  ABS(
      Group.NUMBER,
      "abs(x)",
      "Magnitude",
      "The number without its sign.",
      Failure.ON_WHOLE_NUMBERS),
  FLOOR(
      Group.NUMBER,
      "floor(x)",
      "Round down",
      "The greatest whole number that is not above it.",
      Failure.ON_DECIMALS),
  CEIL(
      Group.NUMBER,
      "ceil(x)",
      "Round up",
      "The least whole number that is not below it.",
      Failure.ON_DECIMALS),
  ROUND(
      Group.NUMBER,
      "round(x[, digits])",
      "Round",
      "The nearest number with so many digits. Halves go away from zero.",
      Failure.POSSIBLE),
  SQRT(Group.NUMBER, "sqrt(x)", "Square root", "The square root, as a double."),
  POW(
      Group.NUMBER,
      "pow(x, y)",
      "Power",
      "The first number to the power of the second, as a double."),
  LOG(Group.NUMBER, "log(x)", "Logarithm", "The natural logarithm, as a double."),
  EXP(Group.NUMBER, "exp(x)", "Exponential", "Euler's number to this power, as a double."),
  LEAST(Group.NUMBER, "least(a, b, ...)", "Least", "The least of some values of one row."),
  GREATEST(
      Group.NUMBER, "greatest(a, b, ...)", "Greatest", "The greatest of some values of one row."),
  DIV(
      Group.NUMBER,
      "div(a, b)",
      "Whole division",
      "The whole quotient, rounded towards zero.",
      Failure.POSSIBLE),
  YEAR(Group.TIME, "year(d)", "Year", "The year of a date."),
  MONTH(Group.TIME, "month(d)", "Month", "The month of a date. January is 1."),
  DAY(Group.TIME, "day(d)", "Day", "The day of the month."),
  DAY_OF_WEEK(Group.TIME, "dayOfWeek(d)", "Day of the week", "The day of the week. Monday is 1."),
  HOUR(Group.TIME, "hour(t)", "Hour", "The hour of the day, from 0 to 23."),
  MINUTE(Group.TIME, "minute(t)", "Minute", "The minute of the hour."),
  SECOND(Group.TIME, "second(t)", "Second", "The second of the minute."),
  QUARTER(Group.TIME, "quarter(d)", "Quarter", "The quarter of the year, from 1 to 4."),
  ISO_WEEK(Group.TIME, "isoWeek(d)", "Week", "The week of the year, as ISO 8601 counts it."),
  TRUNCATE(
      Group.TIME,
      "truncate(t, unit)",
      "Truncate",
      "The start of the year, quarter, month, week, day, hour, minute or second.",
      Failure.POSSIBLE),
  PLUS_YEARS(
      Group.TIME,
      "plusYears(d, n)",
      "Add years",
      "The date so many years later.",
      Failure.POSSIBLE),
  PLUS_MONTHS(
      Group.TIME,
      "plusMonths(d, n)",
      "Add months",
      "The date so many months later.",
      Failure.POSSIBLE),
  PLUS_HOURS(
      Group.TIME,
      "plusHours(t, n)",
      "Add hours",
      "The time so many hours later.",
      Failure.POSSIBLE),
  PLUS_MINUTES(
      Group.TIME,
      "plusMinutes(t, n)",
      "Add minutes",
      "The time so many minutes later.",
      Failure.POSSIBLE),
  PLUS_SECONDS(
      Group.TIME,
      "plusSeconds(t, n)",
      "Add seconds",
      "The time so many seconds later.",
      Failure.POSSIBLE),
  SECONDS_BETWEEN(
      Group.TIME,
      "secondsBetween(from, to)",
      "Seconds between",
      "The whole seconds from one time to another.",
      Failure.POSSIBLE),
  MONTHS_BETWEEN(
      Group.TIME,
      "monthsBetween(from, to)",
      "Months between",
      "The whole months from one date to another.",
      Failure.POSSIBLE),
  PLUS_DAYS(
      Group.TIME, "plusDays(d, n)", "Add days", "The date so many days later.", Failure.POSSIBLE),
  DAYS_BETWEEN(
      Group.TIME,
      "daysBetween(from, to)",
      "Days between",
      "The whole days from one date to another.",
      Failure.POSSIBLE),
  YEARS_BETWEEN(
      Group.TIME,
      "yearsBetween(from, to)",
      "Years between",
      "The whole years from one date to another.",
      Failure.POSSIBLE),
  FORMAT_DATE(
      Group.TIME,
      "formatDate(d, pattern)",
      "Format a date",
      "A date or a time as text, by a pattern.",
      Failure.POSSIBLE),
  IN_ZONE(
      Group.INSTANT,
      "inZone(instant, zone)",
      "To local time",
      "The date and time that clocks in a zone show at an instant.",
      Failure.POSSIBLE),
  AT_ZONE(
      Group.INSTANT,
      "atZone(t, zone)",
      "From local time",
      "The instant at which clocks in a zone show a date and time.",
      Failure.POSSIBLE),
  TO_DATE_TIME(
      Group.INSTANT,
      "toDateTime(s[, pattern[, language]])",
      "To date and time",
      "The date and time that a text spells, or the start of a date.",
      Failure.POSSIBLE),
  TO_INSTANT(
      Group.INSTANT,
      "toInstant(s[, pattern[, language]])",
      "To instant",
      "The instant that a text with an offset spells.",
      Failure.POSSIBLE),
  EPOCH_SECONDS(
      Group.INSTANT,
      "epochSeconds(instant)",
      "To epoch seconds",
      "The whole seconds since the start of 1970 in UTC."),
  EPOCH_MILLIS(
      Group.INSTANT,
      "epochMillis(instant)",
      "To epoch milliseconds",
      "The whole milliseconds since the start of 1970 in UTC.",
      Failure.POSSIBLE),
  FROM_EPOCH_SECONDS(
      Group.INSTANT,
      "fromEpochSeconds(n)",
      "From epoch seconds",
      "The instant so many seconds after the start of 1970 in UTC.",
      Failure.POSSIBLE),
  FROM_EPOCH_MILLIS(
      Group.INSTANT,
      "fromEpochMillis(n)",
      "From epoch milliseconds",
      "The instant so many milliseconds after the start of 1970 in UTC."),

  TO_TEXT(Group.CONVERSION, "toText(x)", "To text", "A single value as text."),
  FROM_TEXT(
      Group.CONVERSION,
      "fromText(s)",
      "From text",
      "The text, read as the type that it is bound to."),
  TO_INT(
      Group.CONVERSION,
      "toInt(x[, mark[, unit]])",
      "To int",
      "The same number as an int. One that does not fit is a bad row.",
      Failure.POSSIBLE),
  TO_LONG(
      Group.CONVERSION,
      "toLong(x[, mark[, unit]])",
      "To long",
      "The same number as a long. One that does not fit is a bad row.",
      Failure.POSSIBLE),
  TO_DOUBLE(
      Group.CONVERSION,
      "toDouble(x[, mark[, unit]])",
      "To double",
      "The same number as a double. One that would lose digits is a bad row.",
      Failure.POSSIBLE),
  TO_DECIMAL(
      Group.CONVERSION,
      "toDecimal(x[, mark[, unit]])",
      "To decimal",
      "The same number as a BigDecimal.",
      Failure.POSSIBLE),
  TO_BOOLEAN(
      Group.CONVERSION,
      "toBoolean(x)",
      "To boolean",
      "True for true, t, yes, y or 1, and false for their opposites.",
      Failure.POSSIBLE),
  TO_DATE(
      Group.CONVERSION,
      "toDate(s[, pattern[, language]])",
      "To date",
      "The date that a text spells, or that a date and time has.",
      Failure.POSSIBLE),
  NULL_IF(
      Group.CONVERSION,
      "nullIf(x, value)",
      "Absent if",
      "Absent if the two are equal, and otherwise the first."),
  SOURCE_FILE(
      Group.SOURCE, "sourceFile()", "Source file", "The name of the file that the row came from."),
  SOURCE_PATH(
      Group.SOURCE, "sourcePath()", "Source path", "That file with its folders, as it was given."),
  SOURCE_SHEET(
      Group.SOURCE,
      "sourceSheet()",
      "Source sheet",
      "The sheet that the row came from, if it came from a workbook."),
  SOURCE_LINE(
      Group.SOURCE,
      "sourceLine()",
      "Source line",
      "The line on which the row starts in its source, from 1."),
  SIZE(Group.LIST, "size(list)", "Size", "How many elements a list, a set or a map has."),
  AT(
      Group.LIST,
      "at(list, i)",
      "Element",
      "The element at a position, counted from 0, if there is one."),
  RANGE(
      Group.LIST,
      "range(from, to)",
      "Range",
      "The whole numbers or the dates from one up to, but without, another.",
      Failure.POSSIBLE),
  ZIP(
      Group.LIST,
      "zip(list, other, ...)",
      "Zip",
      "Lists of one length, as one list of records.",
      Failure.POSSIBLE),
  COUNT(
      Group.AGGREGATE, "count([x])", "Count", "How many rows there are, or how many have a value."),
  COUNT_DISTINCT(
      Group.AGGREGATE,
      "countDistinct(x)",
      "Count distinct",
      "How many different values there are."),
  SUM(Group.AGGREGATE, "sum(x)", "Sum", "The total of the values."),
  MEAN(Group.AGGREGATE, "mean(x)", "Mean", "The average of the values."),
  MIN(Group.AGGREGATE, "min(x)", "Minimum", "The least value."),
  MAX(Group.AGGREGATE, "max(x)", "Maximum", "The greatest value."),
  MEDIAN(Group.AGGREGATE, "median(x)", "Median", "The middle value."),
  QUANTILE(
      Group.AGGREGATE,
      "quantile(x, share)",
      "Quantile",
      "The value that this share of the values lies below."),
  STDDEV(Group.AGGREGATE, "stddev(x)", "Standard deviation", "The standard deviation of a sample."),
  VARIANCE(Group.AGGREGATE, "variance(x)", "Variance", "The variance of a sample."),
  STDDEV_POP(
      Group.AGGREGATE,
      "stddevPop(x)",
      "Standard deviation of a population",
      "The standard deviation of a whole population."),
  VARIANCE_POP(
      Group.AGGREGATE,
      "variancePop(x)",
      "Variance of a population",
      "The variance of a whole population."),
  CORR(
      Group.AGGREGATE,
      "corr(x, y)",
      "Correlation",
      "Pearson's correlation, over the rows that have both values."),
  FIRST(Group.AGGREGATE, "first(x)", "First", "The first value, in row order."),
  LAST(Group.AGGREGATE, "last(x)", "Last", "The last value, in row order."),
  ANY(Group.AGGREGATE, "any(x)", "Any", "Whether the condition holds for some row."),
  ALL(Group.AGGREGATE, "all(x)", "All", "Whether the condition holds for every row."),
  LIST(Group.AGGREGATE, "list(x)", "List", "The values as a list, in row order."),
  SET(Group.AGGREGATE, "set(x)", "Set", "The different values, in order of first appearance."),
  TO_MAP(
      Group.AGGREGATE,
      "toMap(k, v)",
      "Map",
      "A map of each row's key and value.",
      Failure.POSSIBLE),
  CONCAT(Group.AGGREGATE, "concat(x[, separator])", "Concatenate", "The texts of all rows as one."),
  COLLECT(
      Group.AGGREGATE,
      "collect(collector, x)",
      "Collect",
      "What a Java Collector makes of the values.",
      Failure.POSSIBLE),
  ROW_NUMBER(Group.WINDOW, "rowNumber()", "Row number", "The row's place in its window, from 1."),
  RANK(Group.WINDOW, "rank()", "Rank", "The row's rank. Ties share one, and leave a gap."),
  DENSE_RANK(
      Group.WINDOW,
      "denseRank()",
      "Dense rank",
      "The row's rank. Ties share one, and leave no gap."),
  LAG(
      Group.WINDOW,
      "lag(x[, n[, default]])",
      "Earlier value",
      "The value so many rows back, or one."),
  LEAD(
      Group.WINDOW, "lead(x[, n[, default]])", "Later value", "The value so many rows on, or one.");

  /** What a function works on. */
  public enum Group {
    TEXT,
    NUMBER,
    TIME,
    /** It goes between instants, local times, texts and numbers. */
    INSTANT,
    CONVERSION,
    /** It tells where a row was read. */
    SOURCE,
    LIST,
    /** It makes one value of many rows, or of the elements of a list. */
    AGGREGATE,
    /** It stands only in {@code window}. */
    WINDOW
  }

  /** Where a call can make its row bad. */
  private enum Failure {
    NEVER,
    POSSIBLE,
    ON_WHOLE_NUMBERS,
    ON_DECIMALS
  }

  private static final Map<String, FunctionKind> BY_NAME =
      Arrays.stream(values())
          .collect(Collectors.toUnmodifiableMap(FunctionKind::word, kind -> kind));

  private static final Set<FunctionKind> AFTER_FIRST_RELEASE =
      EnumSet.of(
          FROM_TEXT,
          SECOND,
          QUARTER,
          ISO_WEEK,
          TRUNCATE,
          PLUS_YEARS,
          PLUS_MONTHS,
          PLUS_HOURS,
          PLUS_MINUTES,
          PLUS_SECONDS,
          SECONDS_BETWEEN,
          MONTHS_BETWEEN,
          IN_ZONE,
          AT_ZONE,
          TO_DATE_TIME,
          TO_INSTANT,
          EPOCH_SECONDS,
          EPOCH_MILLIS,
          FROM_EPOCH_SECONDS,
          FROM_EPOCH_MILLIS,
          RANGE,
          TO_MAP,
          SOURCE_FILE,
          SOURCE_PATH,
          SOURCE_SHEET,
          SOURCE_LINE);

  private final Group group;
  private final String usage;
  private final String title;
  private final String help;
  private final Failure failure;

  FunctionKind(Group group, String usage, String title, String help) {
    this(group, usage, title, help, Failure.NEVER);
  }

  FunctionKind(Group group, String usage, String title, String help, Failure failure) {
    this.group = group;
    this.usage = usage;
    this.title = title;
    this.help = help;
    this.failure = failure;
  }

  /** The function of a name, if there is one. */
  public static @Nullable FunctionKind of(String word) {
    return BY_NAME.get(word);
  }

  /** The names in some groups, in the order of this table. */
  public static List<String> words(Group... groups) {
    return Arrays.stream(values())
        .filter(kind -> List.of(groups).contains(kind.group))
        .map(FunctionKind::word)
        .toList();
  }

  /** Whether a released program may have a method of its name, which must then keep its meaning. */
  public boolean cameAfterFirstRelease() {
    return AFTER_FIRST_RELEASE.contains(this);
  }

  /** The name by which steps call it. */
  public String word() {
    return usage.substring(0, usage.indexOf('('));
  }

  public Group group() {
    return group;
  }

  /**
   * How it is written, such as {@code round(x[, digits])}. That also gives the number of arguments.
   */
  public String usage() {
    return usage;
  }

  /** What it is called for someone who does not know the language. */
  public String title() {
    return title;
  }

  /** What it gives, in one sentence. */
  public String help() {
    return help;
  }

  /** Whether a call that gives this type can make its row bad. */
  public boolean canFail(Type result) {
    return switch (failure) {
      case NEVER -> false;
      case POSSIBLE -> true;
      case ON_WHOLE_NUMBERS -> result.fitsLong();
      case ON_DECIMALS -> result == Scalar.DECIMAL;
    };
  }
}
