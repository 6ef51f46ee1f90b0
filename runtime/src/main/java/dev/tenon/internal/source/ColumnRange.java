package dev.tenon.internal.source;

import dev.tenon.spi.Columns;

/** Some good rows of a table reader's batch. They last only until the reader fills it again. */
public record ColumnRange(Columns columns, int from, int to) {
  /** The same rows in a batch of their own, which may go to another thread. */
  ColumnRange copy() {
    return new ColumnRange(columns.slice(from, to), 0, to - from);
  }
}
