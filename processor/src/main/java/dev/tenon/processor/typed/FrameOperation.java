package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;

/** The operations on a window's frame, and on the two stacks that keep its aggregates. */
public enum FrameOperation implements Operation {
  /** A new frame, or new stacks. */
  NEW,
  /**
   * An amount times its unit, or the end of the run if it is not positive. The third operand is the
   * step.
   */
  WIDTH,
  MOVE_TO,
  FROM,
  TO,
  PREVIOUS_FROM,
  PREVIOUS_TO,
  /** Lets the stacks follow the frame's move, and gives how many rows they must be fed. */
  FOLLOW,
  /** The row of one of those feedings. */
  ROW,
  /** The group that it goes to. */
  GROUP,
  MERGE;

  @Override
  public boolean canFail(Type result) {
    return this == WIDTH;
  }
}
