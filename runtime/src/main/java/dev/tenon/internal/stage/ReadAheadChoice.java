package dev.tenon.internal.stage;

/**
 * Decides by the clock whether a stage reads each batch ahead. That halves the time for records
 * that lie scattered in the heap, and adds a third for those that lie in their order, which the
 * processor fetches ahead by itself. Nothing but a trial tells which they are.
 */
final class ReadAheadChoice {
  /** So many batches go each way in a trial. The fastest of them counts, as noise only adds. */
  static final int TRIED = 3;

  /** A trial starts every so many batches. */
  static final int CYCLE = 200;

  private int batch;
  private double fastestWith;
  private double fastestWithout;

  /** The choice for the next batch. */
  boolean readsAhead() {
    return batch < TRIED || (batch >= 2 * TRIED && fastestWith <= fastestWithout);
  }

  /** Notes what a batch took. */
  void took(long nanos, int rows) {
    double perRow = (double) nanos / Math.max(1, rows);
    if (batch < TRIED) {
      fastestWith = batch == 0 ? perRow : Math.min(fastestWith, perRow);
    } else if (batch < 2 * TRIED) {
      fastestWithout = batch == TRIED ? perRow : Math.min(fastestWithout, perRow);
    }
    batch = (batch + 1) % CYCLE;
  }
}
