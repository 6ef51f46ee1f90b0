package dev.tenon.spi;

import dev.tenon.spi.fold.Groups;

/**
 * One stage at work on one partition. An engine implements it, and generated code calls it.
 *
 * @param <O> the stage's output
 */
public abstract class Task<O> implements Warnings {
  private long origin;

  /** Says where the current row came from. Problems and emitted rows take this origin. */
  public final void at(long origin) {
    this.origin = origin;
  }

  /** Where the current row came from. */
  public final long origin() {
    return origin;
  }

  /** Passes a row on. */
  public abstract void emit(O row);

  /** Reports the current row as bad, or throws again what ends the run. */
  public abstract void reject(RuntimeException thrown, String step, String field);

  /** The state that a fold's stage feeds for this partition. */
  public abstract O state();

  /** Where the stage's row is a fold's state: the first of the groups that this call is to take. */
  public abstract int firstGroup();

  /** The group after the last of those. */
  public abstract int endGroup();

  /** The finished state of the stage's table of this index. */
  public abstract Groups table(int index);

  /** An origin as a user knows it, such as {@code staff.csv:12}. */
  public abstract String place(long origin);
}
