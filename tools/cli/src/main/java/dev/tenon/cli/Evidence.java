package dev.tenon.cli;

import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.text.NumberText;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.internal.text.ValueStyle.DateOrder;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Which types could hold every value seen so far in one column, or under one key. */
final class Evidence {
  private final List<Candidate> candidates;
  private final BitSet possible = new BitSet();
  private boolean seen;
  private boolean exponent;
  private boolean pointBeforeThree;
  private boolean decimalComma;
  private final Set<TimeCount> counts = EnumSet.allOf(TimeCount.class);

  Evidence(List<Candidate> candidates) {
    this.candidates = candidates;
    possible.set(0, candidates.size());
  }

  /** Takes a value that is trimmed and not empty. */
  void add(String text) {
    add(text, candidates);
  }

  /** The same, with a stand-in for each candidate. */
  void add(String text, List<Candidate> judges) {
    seen = true;
    if (!counts.isEmpty()) {
      counts.removeIf(count -> !count.mayBe(text));
    }
    // Most values of most files, and no parser need be asked.
    if (isSmallCount(text)) {
      keep(Candidate::isNumber);
      return;
    }
    for (int i = possible.nextSetBit(0); i >= 0; i = possible.nextSetBit(i + 1)) {
      possible.set(i, judges.get(i).takes(text));
    }
    exponent |= Candidate.hasExponent(text);
  }

  /** Notes how a number in text is spelt. With no mark given, a column may not have both kinds. */
  void addMarksOf(String text) {
    if (possible.isEmpty() || isSmallCount(text)) {
      return;
    }
    pointBeforeThree = pointBeforeThree || NumberText.hasPointBeforeThreeDigits(text);
    decimalComma = decimalComma || NumberText.provesDecimalComma(text);
  }

  /** Whether a text could stand among these values, and leave them more than text. */
  boolean admits(String text) {
    return possible.stream().anyMatch(i -> candidates.get(i).takes(text));
  }

  void keep(Predicate<Candidate> test) {
    for (int i = possible.nextSetBit(0); i >= 0; i = possible.nextSetBit(i + 1)) {
      possible.set(i, test.test(candidates.get(i)));
    }
  }

  void addAll(Evidence other) {
    possible.and(other.possible);
    seen |= other.seen;
    exponent |= other.exponent;
    counts.retainAll(other.counts);
  }

  boolean isEmpty() {
    return !seen;
  }

  /** Whether there are values, and some options would make them more than text. */
  boolean isTyped() {
    return seen && !possible.isEmpty();
  }

  boolean isTypedUnder(char mark, DateOrder order) {
    return !shape(mark, order).equals(Shape.Single.TEXT);
  }

  Shape.Single shape(char mark, DateOrder order) {
    List<Candidate> fitting =
        possible.stream()
            .mapToObj(candidates::get)
            .filter(candidate -> candidate.appliesUnder(mark, order))
            .toList();
    if (!seen
        || fitting.isEmpty()
        || (mark == ValueStyle.UNKNOWN_MARK && pointBeforeThree && decimalComma)) {
      return Shape.Single.TEXT;
    }
    // Exponents are how programs print doubles.
    boolean isDouble = exponent && fitting.stream().anyMatch(each -> each.type() == Scalar.DOUBLE);
    return new Shape.Single(
        isDouble ? Scalar.DOUBLE : fitting.get(0).type(), fitting.get(0).pattern());
  }

  /** The field of a name for these values, if they are numbers that count time. */
  Optional<Shape.Member> asTime(String name, Shape.Single plain) {
    return plain.type() != Scalar.INT && plain.type() != Scalar.LONG
        ? Optional.empty()
        : counts.stream()
            .filter(count -> count.suits(name))
            .findFirst()
            .map(count -> count.member(name));
  }

  private static boolean isSmallCount(String text) {
    boolean digits = text.length() <= 9 && (text.length() == 1 || text.charAt(0) != '0');
    for (int i = 0; digits && i < text.length(); i++) {
      digits = text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return digits;
  }
}
