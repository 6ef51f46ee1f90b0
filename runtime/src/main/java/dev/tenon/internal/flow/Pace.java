package dev.tenon.internal.flow;

import dev.tenon.internal.BatchBytes;

/**
 * How finely a run's inputs are cut, and how far its threads may get ahead. Both follow from its
 * memory, as rows that wait take some.
 */
public record Pace(int threads, long memory) {
  private static final long LARGEST_PIECE = 1 << 20;
  private static final int MOST_PIECES = 1 << 16;

  /** Fewer rows are not worth a thread, and more would not fit in its queue. */
  private static final int FEWEST_ROWS = 1 << 12;

  private static final int MOST_ROWS = 1 << 15;

  /** What takes a partition's rows. */
  public enum Taker {
    /** They are passed on in order, so a piece must be small enough to wait for its turn. */
    STREAM,
    /**
     * Each partition has a state that must be merged, so there are as few as keep the threads busy.
     */
    FOLD
  }

  public int pieces(long bytes, Taker taker) {
    long pieceBytes = Math.max(1, Math.min(LARGEST_PIECE, memory / 32 / threads));
    return threads == 1
        ? 1
        : (int) Math.min(taker == Taker.FOLD ? threads : MOST_PIECES, bytes / pieceBytes);
  }

  /** The length of each piece of some rows that are in memory. */
  public int pieceLength(int rows, Taker taker) {
    int share = (rows - 1) / threads + 1;
    return threads == 1 || taker == Taker.FOLD
        ? Math.max(FEWEST_ROWS, share)
        : Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, share));
  }

  /** Those that are done and wait for their turn count too, and those that wait for a thread. */
  int partitionsAtOnce() {
    return threads == 1 ? 1 : 2 * threads;
  }

  int batchesAhead() {
    return (int) Math.max(4, Math.min(64, memory / 2 / threads / BatchBytes.LIMIT));
  }
}
