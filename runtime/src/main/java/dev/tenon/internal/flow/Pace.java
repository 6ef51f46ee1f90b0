package dev.tenon.internal.flow;

import dev.tenon.internal.BatchBytes;

/**
 * How finely a run's inputs are cut, and how far its threads may get ahead. Both follow from its
 * memory, as rows that wait take some.
 */
public record Pace(int threads, long memory) {
  private static final long LARGEST_PIECE = 1 << 20;
  private static final int MOST_PIECES = 1 << 16;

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

  int batchesAhead() {
    return (int) Math.max(4, Math.min(64, memory / 2 / threads / BatchBytes.LIMIT));
  }
}
