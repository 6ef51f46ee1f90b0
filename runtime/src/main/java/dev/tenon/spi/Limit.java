package dev.tenon.spi;

/**
 * A constraint on a field, for a format that can declare it to others.
 *
 * @param path the field's Java name, and then {@code /0} for each step into a collection's elements
 *     or a map's keys, or {@code /1} into a map's values
 * @param value the kind's argument, or the empty string
 */
public record Limit(String path, Kind kind, String value) {
  /** What is limited. */
  public enum Kind {
    PRESENT,
    ABSENT,
    AT_LEAST,
    ABOVE,
    AT_MOST,
    BELOW,
    MIN_SIZE,
    MAX_SIZE,
    INTEGER_DIGITS,
    FRACTION_DIGITS,
    /** A Java regex for the whole text. */
    PATTERN,
    NOT_BLANK,
    EMAIL,
    /** The only value of a boolean. */
    IS,
    /** A rule that the value says in words. */
    OTHER
  }
}
