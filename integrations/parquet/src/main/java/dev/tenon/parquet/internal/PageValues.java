package dev.tenon.parquet.internal;

import java.io.IOException;

/** The values of a page that are not null, on their way into a field of a batch. */
interface PageValues {
  /** Puts the next ones in the rows from {@code first} on. */
  void read(int first, int count) throws IOException;

  /** About how many bytes a value takes, besides the page. */
  default long bytesPerValue() {
    return 0;
  }
}
