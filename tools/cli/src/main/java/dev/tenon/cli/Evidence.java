package dev.tenon.cli;

import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.text.ValueStyle.DateOrder;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Which types could hold every value seen so far in one column, or under one key. */
final class Evidence {
  private final List<Candidate> candidates;
  private final BitSet possible = new BitSet();
  private boolean seen;
  private boolean exponent;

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
    // Most values of most files, and no parser need be asked.
    if (isSmallCount(text)) {
      keep(Candidate::isNumber);
      return;
    }
    for (int i = possible.nextSetBit(0); i >= 0; i = possible.nextSetBit(i + 1)) {
      possible.set(i, judges.get(i).takes(text));
    }
    exponent |= text.indexOf('e') >= 0 || text.indexOf('E') >= 0;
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
  }

  boolean isEmpty() {
    return !seen;
  }

  /** Whether there are values, and some options would make them more than text. */
  boolean isTyped() {
    return seen && !possible.isEmpty();
  }

  Scalar type(char mark, DateOrder order) {
    List<Scalar> types =
        possible.stream()
            .mapToObj(candidates::get)
            .filter(candidate -> candidate.appliesUnder(mark, order))
            .map(Candidate::type)
            .toList();
    if (!seen || types.isEmpty()) {
      return Scalar.STRING;
    }
    // Exponents are how programs print doubles.
    return exponent && types.contains(Scalar.DOUBLE) ? Scalar.DOUBLE : types.get(0);
  }

  private static boolean isSmallCount(String text) {
    boolean digits = text.length() <= 9 && (text.length() == 1 || text.charAt(0) != '0');
    for (int i = 0; digits && i < text.length(); i++) {
      digits = text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return digits;
  }
}
