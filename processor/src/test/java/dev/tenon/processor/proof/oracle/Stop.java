package dev.tenon.processor.proof.oracle;

import java.time.DateTimeException;
import java.util.function.Supplier;

/** Ends the reference's work on a row, or on a whole input. */
final class Stop extends RuntimeException {
  private static final long serialVersionUID = 1;

  enum Reason {
    BAD_ROW,
    /** The run fails, whatever {@code onBadRow} says. */
    ERROR,
    /** The language allows more than one answer for this input. */
    OPEN
  }

  final Reason reason;

  private Stop(Reason reason) {
    super(null, null, false, false);
    this.reason = reason;
  }

  static void badRowIf(boolean condition) {
    when(condition, Reason.BAD_ROW);
  }

  static void errorIf(boolean condition) {
    when(condition, Reason.ERROR);
  }

  static void openIf(boolean condition) {
    when(condition, Reason.OPEN);
  }

  /** Computes a value with the JDK, whose refusal makes a bad row. */
  static Object orBadRow(Supplier<Object> value) {
    try {
      return value.get();
    } catch (ArithmeticException
        | IndexOutOfBoundsException
        | NumberFormatException
        | DateTimeException e) {
      throw new Stop(Reason.BAD_ROW);
    }
  }

  private static void when(boolean condition, Reason reason) {
    if (condition) {
      throw new Stop(reason);
    }
  }
}
