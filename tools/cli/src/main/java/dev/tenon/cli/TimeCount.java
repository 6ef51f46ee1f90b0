package dev.tenon.cli;

import dev.tenon.FieldType.Scalar;
import java.util.regex.Pattern;

/**
 * The ways in which a whole number stands for a time. Only its size and its name can suggest one.
 */
enum TimeCount {
  EPOCH_MILLIS(
      "epochMillis",
      Scalar.INSTANT,
      631_152_000_000L,
      4_102_444_800_000L,
      "milliseconds since 1970"),
  EPOCH_SECONDS("epochSeconds", Scalar.INSTANT, 631_152_000L, 4_102_444_800L, "seconds since 1970"),
  EXCEL_DAYS("excelDays", Scalar.DATE, 18_264, 55_154, "days as a spreadsheet does");

  private static final Pattern DATE =
      Pattern.compile("(?:^|[^a-z])(?i:date|datum)(?![a-z])|[a-z]Date(?![a-z])");
  private static final Pattern MOMENT =
      Pattern.compile(
          "(?i:time(?:stamp)?|epoch|created|updated|modified|(?:^|_)(?:at|ts))(?:_?(?i:ms|utc))?$|[a-z]At$");

  private final String format;
  private final Scalar type;
  private final long least;
  private final long most;
  private final String meaning;

  TimeCount(String format, Scalar type, long least, long most, String meaning) {
    this.format = format;
    this.type = type;
    this.least = least;
    this.most = most;
    this.meaning = meaning;
  }

  boolean mayBe(String text) {
    return text.matches("[0-9]{1,13}")
        && Long.parseLong(text) >= least
        && Long.parseLong(text) < most;
  }

  boolean suits(String name) {
    return DATE.matcher(name).find() || (type == Scalar.INSTANT && MOMENT.matcher(name).find());
  }

  Shape.Member member(String name) {
    return new Shape.Member(
        name,
        new Shape.Single(type, format),
        "A guess from its name and its size: it counts " + meaning + ". If not, make it a long.");
  }
}
