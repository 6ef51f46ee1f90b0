package dev.tenon.internal.stage;

/**
 * Decides by the clock whether a stage reads each batch ahead. That halves the time for records
 * that lie scattered in the heap, and adds a third for those that lie in their order, which the
 * processor fetches ahead by itself. Only a trial tells which they are, so now and then one batch
 * goes the other way than the last, and the faster of the two gets a vote.
 */
final class ReadAheadChoice {
  /** Every second of the first batches is a trial. */
  private static final int FIRST_BATCHES = 8;

  private static final int BATCHES_PER_TRIAL = 48;

  /** So that a few trials outvote the past, but a single pause does not. */
  private static final int LONGEST_LEAD = 3;

  /** The votes for reading ahead, less those against. */
  private int lead;

  private long batches;
  private double lastNanosPerRow;

  /** The choice for the next batch. */
  boolean readsAhead() {
    return (lead >= 0) != isTrial();
  }

  /** Notes what a batch took. */
  void took(long nanos, int rows) {
    double nanosPerRow = (double) nanos / Math.max(1, rows);
    if (isTrial()) {
      int vote = (nanosPerRow < lastNanosPerRow) == readsAhead() ? 1 : -1;
      lead = Math.max(-LONGEST_LEAD, Math.min(LONGEST_LEAD - 1, lead + vote));
    }
    lastNanosPerRow = nanosPerRow;
    batches++;
  }

  private boolean isTrial() {
    return batches % (batches < FIRST_BATCHES ? 2 : BATCHES_PER_TRIAL) == 1;
  }
}
