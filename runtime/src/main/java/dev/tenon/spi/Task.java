package dev.tenon.spi;

import dev.tenon.spi.fold.Groups;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One stage at work on one partition. An engine implements it, and generated code calls it.
 *
 * @param <O> the stage's output
 */
public abstract class Task<O> implements Warnings {
  private final long[] counts;
  private long origin;

  /** What was read ahead, so that the compiler cannot drop the reads. */
  long touched;

  /** Takes the array in which it counts rows, by the number of their step. */
  protected Task(long[] counts) {
    this.counts = counts;
  }

  /** Says where the current row came from. Problems and emitted rows take this origin. */
  public final void at(long origin) {
    this.origin = origin;
  }

  /**
   * The same for a row that stands for a group, by the origin of its first row.
   *
   * @param key gives the group's key as text, if the row has a problem
   */
  public void atGroup(long origin, Supplier<String> key) {
    at(origin);
  }

  /**
   * Lets the engine move a state to disk, between two rows of a loop that may be long: the state
   * that the stage feeds, or that of one group's window.
   */
  public void keepWithinMemory(Groups state) {}

  /** Where the current row came from. */
  public final long origin() {
    return origin;
  }

  /** Whether the stage should go through this batch first, just to fetch what its rows need. */
  public boolean readsAhead() {
    return true;
  }

  /** Whether the rows of this batch are known to be valid. */
  protected boolean hasValidRows() {
    return true;
  }

  /** Whether a row passes its stage's {@link Stage#inputCheck}. If not, it is reported as bad. */
  public final <T> boolean admits(T row, Check<T> check) {
    if (hasValidRows()) {
      return true;
    }
    try {
      Faults.raise(check.check(row));
      return true;
    } catch (RuntimeException e) {
      reject(e, "", "");
      return false;
    }
  }

  /** Brings a text into the processor's cache. For many rows in a tight loop, the waits overlap. */
  public final void touch(@Nullable String text) {
    touched += text == null ? 0 : text.length();
  }

  /** The same for a boxed number, a decimal, a date or a time. */
  public final void touchValue(@Nullable Object value) {
    touched += value == null ? 0 : value.hashCode();
  }

  /** Passes a row on. */
  public abstract void emit(O row);

  /** Counts a row as having come out of the step of this number. */
  public final void count(int step) {
    counts[step]++;
  }

  /** The same for many rows. */
  public final void count(int step, int rows) {
    counts[step] += rows;
  }

  /** Reports the current row as bad, or throws again what ends the run. */
  public final void reject(RuntimeException thrown, String step, String field) {
    reject(thrown, step, field, 0);
  }

  /** The same, where the step has a number to count it under. */
  public abstract void reject(RuntimeException thrown, String step, String field, int number);

  /** Takes warnings that are counted under the step of this number. */
  public Warnings warningsOf(int step) {
    return this;
  }

  /** Starts a row of the preview after the step of this number, if one more is wanted. */
  public abstract boolean previews(int step);

  /** Adds a field to that row. */
  public abstract void preview(String path, @Nullable Object value);

  /** The state that a fold's stage feeds for this partition. */
  public abstract O state();

  /** Where the stage's row is a fold's state: the first of the groups that this call is to take. */
  public abstract int firstGroup();

  /** The group after the last of those. */
  public abstract int endGroup();

  /** The finished state of the stage's table of this index. */
  public abstract Groups table(int index);

  /** The current row's file as it was given, or what else problems call its source. */
  public String sourcePath() {
    return "";
  }

  /** The same without its folders. */
  public String sourceFile() {
    return "";
  }

  /** The current row's sheet, if it came from a workbook. */
  public @Nullable String sourceSheet() {
    return null;
  }

  /** The current row's line, or 0 if it has none. */
  public long sourceLine() {
    return 0;
  }

  /** An origin as a user knows it, such as {@code staff.csv:12}. */
  public abstract String place(long origin);
}
