package dev.tenon.cli;

import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.NumberText;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** What has been seen in one column of a table. */
final class Column {
  private static final Set<String> USUAL_MISSING_WORDS =
      Set.of("na", "n/a", "#n/a", "null", "none", "nil", "-", "--", "?", ".", "\\n");
  private static final int LONGEST_MISSING_WORD = 4;

  private static final Pattern PLAIN = Pattern.compile("-?[0-9]{1,18}(?:[.,][0-9]{1,18})?");
  private static final NumberText NUMBERS = new NumberText(ValueStyle.FIXED);
  private static final int LONGEST_SHOWN = 40;

  private static final int MOST_SAMPLES = 20;

  /** The upper name of a header of two rows, or nothing. */
  final String group;

  final String name;

  /** The first values that no type reads. */
  final List<String> samples = new ArrayList<>();

  /** Of its values, or NaN unless they are all numbers. */
  double sum;

  long cells;
  boolean hasBrackets;
  final Evidence values;

  /** Words that may stand for no value. They are kept from the evidence until that is known. */
  final Set<String> doubtfulWords = new TreeSet<>();

  private final Set<String> missing;
  private boolean gaps;
  private String spoiler = "";

  Column(String group, String name, List<Candidate> candidates, Set<String> missing) {
    this.group = group;
    this.name = name;
    this.missing = missing;
    values = new Evidence(candidates);
  }

  static boolean mayMeanMissing(String text) {
    return text.length() <= LONGEST_MISSING_WORD
        && USUAL_MISSING_WORDS.contains(text.toLowerCase(Locale.ROOT));
  }

  void add(String cell, List<Candidate> judges, boolean stored) {
    cells++;
    String text = Names.trim(cell);
    if (text.isEmpty() || missing.contains(text)) {
      gaps = true;
    } else if (mayMeanMissing(text)) {
      doubtfulWords.add(text);
    } else {
      hasBrackets |= text.charAt(0) == '(';
      boolean typed = values.isTyped();
      values.add(text, judges);
      if (!stored) {
        values.addMarksOf(text);
      }
      if (values.isTyped()) {
        sum = Double.isNaN(sum) ? sum : sum + numberIn(text);
      } else if (samples.size() < MOST_SAMPLES && !samples.contains(text)) {
        samples.add(text);
      }
      if (typed && !values.isTyped() && text.length() <= LONGEST_SHOWN) {
        spoiler = text;
      }
    }
  }

  /** Without any currency, or NaN unless it is a number. */
  static double numberIn(String text) {
    if (PLAIN.matcher(text).matches()) {
      return Double.parseDouble(text.replace(',', '.'));
    }
    try {
      return NUMBERS.toDouble(text.replaceAll("\\p{Sc}", "").strip());
    } catch (Refusal refusal) {
      return Double.NaN;
    }
  }

  /** With its group. */
  String path() {
    return group.isEmpty() ? name : group + "." + name;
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
