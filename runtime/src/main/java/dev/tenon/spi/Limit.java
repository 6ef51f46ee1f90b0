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
    /** The field must have a value. */
    PRESENT,
    /** The field must have none. */
    ABSENT,
    /** The least number that is allowed. */
    AT_LEAST,
    /** A number that the value must exceed. */
    ABOVE,
    /** The greatest number that is allowed. */
    AT_MOST,
    /** A number that the value must stay under. */
    BELOW,
    /** The fewest characters, bytes or elements. */
    MIN_SIZE,
    /** The most characters, bytes or elements. */
    MAX_SIZE,
    /** The most digits before the point. */
    INTEGER_DIGITS,
    /** The most digits after the point. */
    FRACTION_DIGITS,
    /** A Java regex for the whole text. */
    PATTERN,
    /** The text must hold more than white space. */
    NOT_BLANK,
    /** The text must be a mail address. */
    EMAIL,
    /** The only value of a boolean. */
    IS,
    /** A rule that the value says in words. */
    OTHER
  }
}
