package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Where a record component stands in a line of fixed-width text. If one component has it, all need
 * it.
 *
 * <pre>{@code
 * record Person(@Position(from = 1, to = 3) int id, @Position(from = 4, to = 8) String name) {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface Position {
  /** Its first character, counted from 1. */
  int from();

  /** Its last character. */
  int to();

  /** The side that the value keeps to. */
  Align align() default Align.BY_TYPE;

  /** What fills the rest of the column. */
  char pad() default ' ';

  /** How many of a number's last digits are decimals, where the file has no decimal mark. */
  int impliedDecimals() default 0;

  /** A side of a column. */
  enum Align {
    /** The right for a number, and the left for all else. */
    BY_TYPE,
    /** The padding follows the value. */
    LEFT,
    /** The padding comes first. */
    RIGHT
  }
}
