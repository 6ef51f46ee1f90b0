package dev.tenon.cli;

import dev.tenon.internal.text.ValueStyle.DateOrder;
import java.util.List;
import java.util.regex.Pattern;

/** Says why a column is text, where it looks like more. */
final class TextRemarks {
  private static final Pattern ZONED =
      Pattern.compile(".*\\d:\\d\\d(:\\d\\d)? [A-Z]{3,4}( \\d{4})?");
  private static final Pattern DATED =
      Pattern.compile("\\d{1,4}([-/])\\d\\d?\\1\\d{1,4}([ T].*)?|\\d\\d\\.\\d\\d\\.\\d{2,4}( .*)?");

  private TextRemarks() {}

  /** Takes the words for no value that the column has. */
  static String of(Column column, List<String> absent) {
    if (column.isEmpty()) {
      return "No row has a value here.";
    } else if (column.values.isTyped()) {
      boolean number =
          Candidate.MARKS.stream()
              .anyMatch(mark -> column.values.isTypedUnder(mark, DateOrder.UNKNOWN));
      return number
          ? "Numbers, once you say which --decimal-mark they have."
          : "Dates, once you say --day-first or --month-first.";
    }
    String spoiler = column.spoiler().isEmpty() ? earlySpoiler(column.samples) : column.spoiler();
    String cause = spoiler.isEmpty() ? "" : "Text, because of " + JavaText.literal(spoiler) + ". ";
    String loss =
        absent.isEmpty() ? "" : JavaText.literals(absent) + " is read as absent here too.";
    return (cause + likeness(column.samples) + loss).strip();
  }

  /** The first of a column's texts, where most of those after it are values. */
  private static String earlySpoiler(List<String> samples) {
    long values = samples.stream().filter(FirstRows::isValue).count();
    return values * 2 > samples.size() ? samples.get(0) : "";
  }

  private static String likeness(List<String> samples) {
    if (samples.isEmpty()) {
      return "";
    } else if (samples.stream().allMatch(ZONED.asMatchPredicate())) {
      return "Times with a zone. For an Instant, give a pattern such as @Field(format = \""
          + Candidate.PATTERNS.get(0)
          + "\"), and for each zone with several meanings, such as BST, its offset: zone(\"BST\", ZoneOffset.ofHours(1)). ";
    } else if (samples.stream().allMatch(DATED.asMatchPredicate())) {
      return "Perhaps dates, but no one reading takes them all; @Field(format = ...) gives a pattern. ";
    }
    return samples.stream().noneMatch(text -> Spelling.unitOf(text).isEmpty())
        ? "Amounts, but the file has more than one unit, and currency(...) takes one. "
        : "";
  }
}
