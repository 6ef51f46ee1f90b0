package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;

/** The operations that make the row bad, warn of it or end the run. None is ever dropped. */
public enum Guard implements Operation {
  /**
   * Makes the row bad where a value is wanted, given its type, a code, the culprit and a message.
   */
  REJECT_VALUE,
  /** Makes the row bad, given a code, the culprit and a message. */
  REJECT_ROW,
  /** Makes the row bad for a null that a later check will name. */
  REJECT_NULL,
  /** The first operand, or if that is absent a bad row with the second as its message. */
  REQUIRE,
  /** Given where warnings go, a code, the step, the field, the culprit and a message. */
  WARN,
  /** Ends the run with a message. */
  END_RUN,
  /** The first operand, or if that is absent the end of the run. */
  PRESENT_OR_END_RUN,
  /** A number of rows, which ends the run if it is negative. The second operand is the step. */
  ROW_COUNT,
  /** The same for a share, which must be from 0 to 1. */
  SHARE;

  @Override
  public boolean canFail(Type result) {
    return true;
  }

  @Override
  public Role role() {
    return this == REQUIRE || this == PRESENT_OR_END_RUN ? Role.CARRIES : Role.COMPUTES;
  }
}
