package dev.tenon.parquet.internal;

import java.io.IOException;

/** The values of a page that are not null, on their way into a field of a batch. */
interface PageValues {
  /**
   * Moves on to the next so many. Whatever is wrong with the page shows here, unless {@link
   * #canFail}.
   */
  void advance(int count) throws IOException;

  /** Puts some of those, by their ascending indexes among them, in these rows. */
  void store(int[] indexes, int[] rows, int count);

  /** If so, all the values must be stored, and only once. */
  boolean canFail();

  /** About how many bytes a value takes, besides the page. */
  default long bytesPerValue() {
    return 0;
  }
}
