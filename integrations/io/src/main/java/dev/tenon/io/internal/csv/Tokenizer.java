package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.files.Utf8Buffer;
import dev.tenon.io.internal.table.CellBlock;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Cuts UTF-8 into rows and cells. A {@link BlockScanner} takes as many rows as it can, and a {@link
 * RowScanner} each one before which that stops.
 */
final class Tokenizer {
  /** Few enough to stay in the processor's cache. */
  static final int BUFFER_BYTES = 1 << 16;

  private final Utf8Buffer in;
  private final @Nullable BlockScanner blocks;
  private final RowScanner rows;
  private long line;

  /**
   * Which cells must have their text. Of any other, a block may tell only whether it is blank.
   *
   * @param width the number of columns; of the cells past them, the first that is not blank is
   *     wanted
   */
  record Wanted(int width, IntPredicate columns, int maxFieldSize) {}

  Tokenizer(InputStream utf8, int bufferBytes, CsvDialect dialect, Wanted wanted, long firstLine) {
    in = new Utf8Buffer(utf8, bufferBytes);
    blocks =
        BlockScanner.suits(dialect) ? new BlockScanner(in, dialect, wanted.maxFieldSize) : null;
    rows = new RowScanner(in, dialect, wanted);
    line = firstLine;
  }

  /**
   * The next rows, which are good until the next call, or null at the end. An empty line is a row
   * of one empty cell.
   *
   * @throws MalformedCsv once all rows before the fault have been given
   */
  @Nullable CellBlock next() throws IOException {
    if (in.peek() == Utf8Buffer.END) {
      return null;
    }
    if (blocks != null) {
      line = blocks.scan(line);
      if (blocks.lacksBytes() && in.extend()) {
        line = blocks.scan(line);
      }
      if (blocks.block().rows > 0) {
        return blocks.block();
      }
    }
    line = rows.scan(line);
    return rows.block();
  }

  /** The line of the first row that has not been given. */
  long line() {
    return line;
  }
}
