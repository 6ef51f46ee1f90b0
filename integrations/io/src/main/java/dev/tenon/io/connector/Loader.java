package dev.tenon.io.connector;

import java.io.IOException;

/**
 * One run's load of a store. It gets its rows only once all have been read and checked, so that bad
 * data opens no transaction, and a slow source holds none open.
 *
 * @param <T> the record type
 */
public interface Loader<T> {
  /**
   * Looks at a row as it arrives, on any thread.
   *
   * @throws UnfitValueException if the store cannot hold it as it is
   */
  default void check(T row) {}

  /**
   * Hears of each row that has passed, in order, on the run's own thread. What it throws ends the
   * run at once, as for a load that is past a limit.
   */
  default void admit(T row) {}

  /** Takes the rows, and does all that may still fail, short of making them visible. */
  void stage(Load<T> load) throws IOException;

  /** Makes the rows visible. Every sink of the run has been staged. */
  void commit() throws IOException;

  /** Discards what was staged, if anything. Also called when staging or the commit fails. */
  void abort() throws IOException;
}
