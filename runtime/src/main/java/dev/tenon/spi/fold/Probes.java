package dev.tenon.spi.fold;

/**
 * The hashes of a batch's keys, to probe a large table for all of them at once.
 *
 * <p>One look-up is a chain of cache misses, each waiting for the last. Taken a link at a time over
 * many keys, the misses overlap. The rows are then handled one by one as ever, and find what they
 * need in the cache.
 */
public final class Probes {
  private final int[] entries;
  private int count;

  /** What was read, so that the compiler cannot drop the reads. */
  long touched;

  /** Room for this many keys. */
  public Probes(int capacity) {
    entries = new int[capacity];
  }

  /** Notes the hash of the next key. */
  public void add(long hash) {
    entries[count++] = (int) (hash >>> 32);
  }

  /** Fetches what the rows with these keys will be added to. */
  public void beforeFeeding(Groups state) {
    fetch(state, true);
  }

  /** Fetches what will be looked up for these keys. */
  public void beforeReading(Groups table) {
    fetch(table, false);
  }

  private void fetch(Groups state, boolean feeding) {
    touched += state.touchSlots(entries, count);
    int found = state.guessAll(entries, count);
    touched += state.touchKeys(entries, found) + state.touchAccumulators(entries, found, feeding);
    count = 0;
  }
}
