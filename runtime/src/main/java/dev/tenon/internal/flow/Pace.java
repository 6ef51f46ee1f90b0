package dev.tenon.internal.flow;

import dev.tenon.internal.BatchBytes;

/**
 * How finely a run's inputs are cut, and how far its threads may get ahead. Both follow from its
 * memory, as rows that wait take some.
 */
public record Pace(int threads, long memory) {
  private static final long SMALL_PIECE = 1 << 20;

  /** Each piece starts a thread and a reader, and a core is idle meanwhile. */
  private static final long LARGE_PIECE = 4 << 20;

  /** With fewer, the threads would end far apart. */
  private static final int PIECES_FOR_A_THREAD = 8;

  private static final int BATCHES_OF_A_SMALL_PIECE = 64;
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
    long wanted = Math.max(SMALL_PIECE, Math.min(largest(), bytes / threads / PIECES_FOR_A_THREAD));
    long pieceBytes = Math.max(1, Math.min(wanted, memory / 32 / threads));
    return threads == 1
        ? 1
        : (int) Math.min(taker == Taker.FOLD ? threads : MOST_PIECES, bytes / pieceBytes);
  }

  private long largest() {
    return Math.max(SMALL_PIECE, Math.min(LARGE_PIECE, memory / 128 / threads));
  }

  /** Enough for a whole piece of short rows, where there is the memory. */
  int batchesAhead() {
    long ofAPiece = BATCHES_OF_A_SMALL_PIECE * largest() / SMALL_PIECE;
    return (int) Math.max(4, Math.min(ofAPiece, memory / 2 / threads / BatchBytes.LIMIT));
  }
}
