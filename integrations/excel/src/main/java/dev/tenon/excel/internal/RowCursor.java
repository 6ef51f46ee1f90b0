package dev.tenon.excel.internal;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Walks the rows that a sheet stores within an area. */
interface RowCursor extends Closeable {
  /** Moves to the next row, which may have no cells; false if there is none. */
  boolean next() throws IOException;

  /** Asks to be told of the sheet's merged blocks, after its last row. */
  void onMerged(Consumer<Area> blocks);

  /** The row's number, as Excel shows it. */
  int row();

  /** The row's cells that have a value, from left to right, until the next move. */
  List<Cell> cells();
}
