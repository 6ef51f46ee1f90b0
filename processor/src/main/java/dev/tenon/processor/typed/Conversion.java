package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;
import java.util.List;

/** Turns the first operand into the result's type. */
public enum Conversion implements Operation {
  /** A number as another that is known to hold it, or a {@code char} as text. */
  EXACT,
  /** A number as the nearest {@code double}. */
  APPROXIMATE,
  /** A {@code long} as an {@code int}, or a bad row. */
  FIT_INT,
  /** An enum constant's name. */
  NAME,
  /** Its place among its enum's constants. */
  ORDINAL,
  /** A text that is known to spell a value of the type. */
  FROM_VALID_TEXT,
  /** Any text, or a bad row. The second operand says what was expected. */
  FROM_TEXT,
  /** An instant as a date and time in UTC. */
  IN_UTC,
  /** The date of a date and time. */
  DATE_OF,
  /** A text that is known to be a regex. */
  REGEX,
  /** The time zone of a name, or a bad row. */
  ZONE,
  /** A pattern for dates and times. */
  TIME_FORMAT,
  /** The decimal mark and the unit of numbers in text. */
  NUMBER_FORM,
  /** A value as a type that it is known to have. */
  CAST,
  /** The same for an object that goes on whole to the mapper of its subclass. */
  SUBCLASS,
  /** A value that may be absent, in an {@code Optional}. */
  TO_OPTIONAL,
  /** An {@code Optional}, or an empty one in place of null. */
  OR_EMPTY_OPTIONAL,
  /** An {@code Optional} of nothing. It has no operand. */
  EMPTY_OPTIONAL;

  @Override
  public boolean canFail(Type result) {
    return this == FIT_INT
        || this == FROM_TEXT
        || this == IN_UTC
        || this == TIME_FORMAT
        || this == ZONE;
  }

  @Override
  public Role role() {
    return this == SUBCLASS || this == TO_OPTIONAL || this == OR_EMPTY_OPTIONAL
        ? Role.CARRIES
        : Role.COMPUTES;
  }

  /** An enum constant as its namesake in another enum, which has all of these names. */
  public record ByName(List<String> names) implements Operation {}
}
