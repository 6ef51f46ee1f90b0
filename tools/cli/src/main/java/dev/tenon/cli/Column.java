package dev.tenon.cli;

import dev.tenon.internal.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** What has been seen in one column of a table. */
final class Column {
  private static final Set<String> USUAL_MISSING_WORDS =
      Set.of("na", "n/a", "#n/a", "null", "none", "nil", "-", "--", "?", ".", "\\n");
  private static final int LONGEST_MISSING_WORD = 4;

  private static final int LONGEST_SHOWN = 40;

  final String name;
  final Evidence values;

  /** Words that may stand for no value. They are kept from the evidence until that is known. */
  final Set<String> doubtfulWords = new TreeSet<>();

  private final Set<String> missing;
  private boolean gaps;
  private String spoiler = "";

  Column(String name, List<Candidate> candidates, Set<String> missing) {
    this.name = name;
    this.missing = missing;
    values = new Evidence(candidates);
  }

  static boolean mayMeanMissing(String text) {
    return text.length() <= LONGEST_MISSING_WORD
        && USUAL_MISSING_WORDS.contains(text.toLowerCase(Locale.ROOT));
  }

  void add(String cell, List<Candidate> judges) {
    String text = Names.trim(cell);
    if (text.isEmpty() || missing.contains(text)) {
      gaps = true;
    } else if (mayMeanMissing(text)) {
      doubtfulWords.add(text);
    } else {
      boolean typed = values.isTyped();
      values.add(text, judges);
      if (typed && !values.isTyped() && text.length() <= LONGEST_SHOWN) {
        spoiler = text;
      }
    }
  }

  /** The value that made text of a column of numbers or dates, or nothing. */
  String spoiler() {
    return spoiler;
  }

  boolean hasGaps() {
    return gaps;
  }

  boolean isEmpty() {
    return values.isEmpty() && doubtfulWords.isEmpty();
  }
}
