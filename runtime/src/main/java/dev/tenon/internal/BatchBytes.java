package dev.tenon.internal;

import java.util.concurrent.ThreadLocalRandom;

/**
 * About how much of the heap the rows of a batch take. Small rows are measured now and then, which
 * costs next to nothing. After a large one, all are for a while.
 */
public final class BatchBytes {
  /** A batch ends when it has so many, however few its rows. */
  public static final int LIMIT = 1 << 18;

  private static final int LARGE_ROW = 1 << 12;
  private static final int MEASURED_AFTER_LARGE = 1 << 14;
  private static final int MOST_SKIPPED = 64;

  private int measuredInFull = 16;
  private int skipped;
  private long last;
  private long total;

  /**
   * Whether the next row is to be measured and {@linkplain #add added}. If not, it counts as much
   * as the last.
   */
  public boolean isDue() {
    if (skipped == 0) {
      return true;
    }
    skipped--;
    total += last;
    return false;
  }

  public void add(long rowBytes) {
    last = rowBytes;
    total += rowBytes;
    measuredInFull = rowBytes >= LARGE_ROW ? MEASURED_AFTER_LARGE : Math.max(0, measuredInFull - 1);
    // At no fixed stride, which large rows could have too.
    skipped = measuredInFull > 0 ? 0 : ThreadLocalRandom.current().nextInt(MOST_SKIPPED);
  }

  /** Counts rows that their reader has measured. */
  public void addKnown(long bytes) {
    total += bytes;
  }

  public boolean isFull() {
    return total >= LIMIT;
  }

  /** Gives the sum, and starts the next batch. */
  public long take() {
    long bytes = total;
    total = 0;
    return bytes;
  }
}
