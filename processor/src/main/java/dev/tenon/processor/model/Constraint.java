package dev.tenon.processor.model;

import java.math.BigDecimal;

/**
 * One of Jakarta Validation's constraints, as a plain rule.
 *
 * @param code the code of its problems, such as {@code not-blank}
 * @param message the user's own words, or the empty string
 */
public record Constraint(String code, Rule rule, String message) {
  /** What a value must satisfy. */
  public sealed interface Rule {}

  /** A limit on a number, or on the number that a text spells. */
  public record Bound(BigDecimal limit, boolean upper, boolean inclusive) implements Rule {}

  /** The length of a text, or the size of a collection. */
  public record Size(int min, int max) implements Rule {}

  /** The most digits before and after the point. */
  public record Digits(int integer, int fraction) implements Rule {}

  /** A regex for the whole text. */
  public record Matches(String regex, int flags) implements Rule {}

  /** A boolean's only value. */
  public record Is(boolean value) implements Rule {}

  /** Which side of now a time is on. */
  public record When(boolean past, boolean orPresent) implements Rule {}

  /** The rules that have no arguments. */
  public enum Plain implements Rule {
    PRESENT,
    ABSENT,
    NOT_EMPTY,
    NOT_BLANK,
    EMAIL
  }

  /** Whether an absent value breaks it. Most say nothing of one. */
  public boolean needsValue() {
    return rule == Plain.PRESENT || rule == Plain.NOT_EMPTY || rule == Plain.NOT_BLANK;
  }

  /** What it demands, as the start of a sentence. */
  public String demand() {
    if (rule instanceof Bound bound) {
      String inclusive = bound.upper ? "at most " : "at least ";
      String exclusive = bound.upper ? "less than " : "more than ";
      return "must be " + (bound.inclusive ? inclusive : exclusive) + bound.limit.toPlainString();
    } else if (rule instanceof Size size) {
      return "must have a size of " + range(size);
    } else if (rule instanceof Digits digits) {
      return "must have at most "
          + digits.integer
          + " digits before the point and "
          + digits.fraction
          + " after it";
    } else if (rule instanceof Matches matches) {
      return "must match " + matches.regex;
    } else if (rule instanceof Is is) {
      return "must be " + is.value;
    } else if (rule instanceof When when) {
      return when.orPresent
          ? "must not be in the " + (when.past ? "future" : "past")
          : "must be in the " + (when.past ? "past" : "future");
    }
    return switch ((Plain) rule) {
      case PRESENT -> "must have a value";
      case ABSENT -> "must be absent";
      case NOT_EMPTY -> "must not be empty";
      case NOT_BLANK -> "must not be blank";
      case EMAIL -> "must be an email address";
    };
  }

  private static String range(Size size) {
    if (size.max == Integer.MAX_VALUE) {
      return "at least " + size.min;
    }
    if (size.min == size.max) {
      return Integer.toString(size.min);
    }
    return (size.min == 0 ? "at most " : size.min + " to ") + size.max;
  }
}
