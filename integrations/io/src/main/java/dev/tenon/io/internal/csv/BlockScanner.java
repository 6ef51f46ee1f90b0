package dev.tenon.io.internal.csv;

import static dev.tenon.io.internal.files.Utf8Buffer.STRIDE;

import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.files.Utf8Buffer;
import dev.tenon.io.internal.table.CellBlock;
import dev.tenon.io.internal.values.Words;
import java.util.Arrays;

/**
 * Cuts the rows that lie whole in a buffer, by bit masks of 64 bytes each. It stops before a
 * comment, and before a row with a quote in an unusual place, or with a cell that may be too long.
 */
final class BlockScanner {
  /** Few enough to stay in the processor's cache until each column has been read. */
  private static final int MOST_CELLS = 1 << 13;

  private final Utf8Buffer in;
  private final SyntaxMasks masks;
  private final boolean quoting;
  private final char comment;
  private final int maxFieldSize;
  private final int mostCells;
  private final CellBlock block;

  /** For each row, the line ends within its quotes. */
  private final int[] innerLineEnds;

  /** For each quoted cell, whether it has doubled quotes. */
  private final boolean[] escaped;

  private int cells;
  private boolean hasReturns;
  private boolean irregular;
  private boolean lacksBytes;

  // The masks of the current 64 bytes.
  private long cellEnds;
  private long rowEnds;

  // What the last byte before them was, as 0 or 1; but all bits for being in quotes.
  private long inQuotes;
  private long afterBreak;
  private long afterClosing;
  private long afterReturn;

  BlockScanner(Utf8Buffer in, CsvDialect dialect, int maxFieldSize) {
    this.in = in;
    this.maxFieldSize = maxFieldSize;
    masks = new SyntaxMasks(in.bytes, dialect.separator());
    quoting = dialect.quoting();
    comment = dialect.comment();
    mostCells = Math.min(MOST_CELLS, in.bytes.length);
    block = new CellBlock(Math.min(Batches.ROWS, mostCells) + STRIDE, mostCells + STRIDE + 1);
    block.bytes = in.bytes;
    innerLineEnds = new int[block.lines.length + 1];
    escaped = new boolean[block.starts.length];
  }

  static boolean suits(CsvDialect dialect) {
    return !dialect.padded() && dialect.separator() < 0x80 && dialect.escape() == CsvDialect.NONE;
  }

  CellBlock block() {
    return block;
  }

  /** Whether the last scan gave no row only because the buffer ends within the first. */
  boolean lacksBytes() {
    return lacksBytes;
  }

  /** Fills the block, perhaps with no row, and gives the line after it. The buffer is not empty. */
  long scan(long firstLine) {
    cells = 0;
    block.rows = 0;
    block.quotedCount = 0;
    block.starts[0] = in.position;
    hasReturns = false;
    irregular = false;
    inQuotes = 0;
    afterBreak = 1;
    afterClosing = 0;
    afterReturn = 0;
    // A line feed may follow a last return.
    int end = in.bytes[in.limit - 1] == '\r' ? in.limit - 1 : in.limit;
    int comments = cutUpTo(end);
    int scanned = block.rows;
    lacksBytes = scanned == 0 && comments < 0 && !irregular;
    block.rows = comments < 0 ? scanned : comments;
    if (hasReturns) {
      skipFeedsAfterReturns();
    }
    if (maxFieldSize < in.limit) {
      stopBeforeLongCell();
    }
    in.position = block.starts[block.firstCells[block.rows]];
    unquote();
    return numberLines(firstLine, scanned);
  }

  /** Gives the first row that is a comment, or -1. */
  private int cutUpTo(int end) {
    int comments = commentAmong(0, 0);
    masks.start(in.position, end);
    for (int at = in.position;
        at < end
            && !irregular
            && comments < 0
            && cells < mostCells
            && block.rows + STRIDE <= block.lines.length;
        at += STRIDE) {
      findEnds(Words.lowBits(end - at));
      int before = block.rows;
      addCells(at);
      comments = commentAmong(before + 1, block.rows);
    }
    return comments;
  }

  private long numberLines(long firstLine, int scanned) {
    long line = firstLine;
    for (int row = 0; row < block.rows; row++) {
      block.lines[row] = line;
      line += 1 + innerLineEnds[row];
    }
    Arrays.fill(innerLineEnds, 0, scanned + 1, 0);
    return line;
  }

  /**
   * The first of some rows that is a comment, or -1. The last may lie past the buffer's end, and
   * then counts for nothing.
   */
  private int commentAmong(int first, int last) {
    for (int row = first; comment != CsvDialect.NONE && row <= last; row++) {
      int start = block.starts[block.firstCells[row]];
      boolean isFeed = row > 0 && in.bytes[start - 1] == '\r' && in.bytes[start] == '\n';
      if (in.bytes[isFeed ? start + 1 : start] == comment) {
        return row;
      }
    }
    return -1;
  }

  private void findEnds(long valid) {
    masks.advance();
    long quotes = quoting ? masks.quotes : 0;
    if ((quotes | masks.returns | inQuotes | afterClosing | afterReturn) == 0) {
      rowEnds = masks.feeds & valid;
      cellEnds = (masks.separators | masks.feeds) & valid;
      afterBreak = cellEnds >>> 63;
    } else {
      findEndsAmongQuotes(valid, masks.separators, masks.feeds, quotes, masks.returns);
    }
  }

  private void findEndsAmongQuotes(
      long valid, long between, long feeds, long quotes, long returns) {
    long quoted = prefixXor(quotes) ^ inQuotes;
    long opening = quotes & quoted;
    long closing = quotes & ~quoted;
    long breaks = (between | feeds | returns) & ~quoted;
    long lineEnds = returns | (feeds & ~(returns << 1 | afterReturn));
    long followsClosing = closing << 1 | afterClosing;
    long misplaced =
        valid
            & ((opening & ~(breaks << 1 | afterBreak | followsClosing))
                | (followsClosing & ~(breaks | quotes)));
    long sound = valid & (Long.lowestOneBit(misplaced) - 1);
    irregular = misplaced != 0;
    hasReturns |= returns != 0;
    inQuotes = quoted >> 63;
    afterBreak = breaks >>> 63;
    afterClosing = closing >>> 63;
    afterReturn = returns >>> 63;
    rowEnds = lineEnds & ~quoted & sound;
    cellEnds = rowEnds | (between & ~quoted & sound);
    noteQuotes(opening & sound, followsClosing);
    for (long inner = lineEnds & quoted & sound; inner != 0; inner &= inner - 1) {
      innerLineEnds[block.rows + countBefore(rowEnds, inner)]++;
    }
  }

  /** Sets the bits from each opening quote up to its closing one. */
  private static long prefixXor(long quotes) {
    long bits = quotes ^ quotes << 1;
    bits ^= bits << 2;
    bits ^= bits << 4;
    bits ^= bits << 8;
    bits ^= bits << 16;
    return bits ^ bits << 32;
  }

  /** How many bits of a mask lie below the lowest of another. */
  private static int countBefore(long mask, long other) {
    return Long.bitCount(mask & (other - 1) & ~other);
  }

  /** A doubled quote looks like one that closes, and one that opens again. */
  private void noteQuotes(long opening, long followsClosing) {
    for (long rest = opening; rest != 0; rest &= rest - 1) {
      if ((Long.lowestOneBit(rest) & followsClosing) != 0) {
        escaped[block.quotedCount - 1] = true;
      } else {
        escaped[block.quotedCount] = false;
        block.quotedCells[block.quotedCount++] = cells + countBefore(cellEnds, rest);
      }
    }
  }

  private void addCells(int at) {
    int[] starts = block.starts;
    int[] ends = block.ends;
    int count = cells;
    for (long rest = rowEnds; rest != 0; rest &= rest - 1) {
      block.firstCells[++block.rows] = count + countBefore(cellEnds, rest) + 1;
    }
    for (long rest = cellEnds; rest != 0; rest &= rest - 1) {
      int end = at + Long.numberOfTrailingZeros(rest);
      ends[count] = end;
      starts[++count] = end + 1;
    }
    cells = count;
  }

  private void skipFeedsAfterReturns() {
    for (int row = 1; row <= block.rows; row++) {
      int start = block.starts[block.firstCells[row]];
      if (in.bytes[start - 1] == '\r' && in.bytes[start] == '\n') {
        block.starts[block.firstCells[row]]++;
      }
    }
  }

  private void stopBeforeLongCell() {
    for (int row = 0; row < block.rows; row++) {
      for (int cell = block.firstCells[row]; cell < block.firstCells[row + 1]; cell++) {
        if (block.ends[cell] - block.starts[cell] > maxFieldSize) {
          block.rows = row;
          return;
        }
      }
    }
  }

  /** In the buffer itself, and so only in the rows that will not be scanned again. */
  private void unquote() {
    byte[] bytes = in.bytes;
    for (int i = 0;
        i < block.quotedCount && block.quotedCells[i] < block.firstCells[block.rows];
        i++) {
      int cell = block.quotedCells[i];
      int start = ++block.starts[cell];
      int end = --block.ends[cell];
      if (escaped[i]) {
        int kept = start;
        for (int at = start; at < end; kept++) {
          bytes[kept] = bytes[at];
          at += bytes[kept] == '"' ? 2 : 1;
        }
        block.ends[cell] = kept;
      }
    }
  }
}
