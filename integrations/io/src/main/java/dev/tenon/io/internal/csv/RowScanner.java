package dev.tenon.io.internal.csv;

import static dev.tenon.io.internal.files.Utf8Buffer.END;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.io.internal.files.Utf8Buffer;
import dev.tenon.io.internal.table.CellBlock;
import java.io.IOException;
import java.util.Arrays;

/**
 * Cuts one row of any form and length, a byte at a time. It copies only what is wanted, so a long
 * row takes no more memory than its wanted cells.
 */
final class RowScanner {
  private static final byte[] QUOTE = {'"'};
  private static final byte[] FEED = {'\n'};
  private static final byte[] RETURN = {'\r'};
  private static final int USUAL_BYTES = 1 << 8;
  private static final int MOST_KEPT_BYTES = 1 << 16;

  /** So much is kept of a cell that is not wanted, by which a repeated header can be told. */
  private static final int MOST_UNWANTED_BYTES = 128;

  private final Utf8Buffer in;
  private final CsvDialect dialect;
  private final byte[] separator;
  private final Tokenizer.Wanted wanted;
  private final CellBlock block = new CellBlock(1, 16);

  private long line;
  private long cellLine;
  private int length;

  // Of the current cell.
  private int start;
  private long characters;
  private boolean copying;
  private boolean shows;
  private boolean hasBackslashQuote;

  RowScanner(Utf8Buffer in, CsvDialect dialect, Tokenizer.Wanted wanted) {
    this.in = in;
    this.dialect = dialect;
    this.wanted = wanted;
    separator = String.valueOf(dialect.separator()).getBytes(UTF_8);
    block.rows = 1;
    block.bytes = new byte[USUAL_BYTES];
  }

  CellBlock block() {
    return block;
  }

  /** Fills the block with the row that comes next, and gives the line after it. */
  long scan(long firstLine) throws IOException {
    line = firstLine;
    block.lines[0] = firstLine;
    block.quotedCount = 0;
    block.droppedCells = 0;
    block.bytes = block.bytes.length > MOST_KEPT_BYTES ? new byte[USUAL_BYTES] : block.bytes;
    length = 0;
    for (boolean isComment = in.peek() == dialect.comment(); isComment && !isAtLineEnd(); ) {
      in.position++;
    }
    int cells = 0;
    do {
      // Past the columns, only the first cell that shows something is kept.
      boolean quoted =
          readCell(cells < wanted.width() ? wanted.columns().test(cells) : cells == wanted.width());
      if (cells < wanted.width() || (cells == wanted.width() && showsSomething())) {
        keep(cells++, quoted);
      } else {
        length = start;
        block.droppedCells++;
      }
    } while (in.skip(separator));
    block.firstCells[1] = cells;
    boolean returned = in.skip(RETURN);
    if (!in.skip(FEED) && !returned && in.peek() != END) {
      throw malformed(MalformedCsv.Fault.TEXT_AFTER_QUOTE);
    }
    return line + 1;
  }

  private void keep(int cell, boolean quoted) {
    block.reserve(cell);
    block.starts[cell] = start;
    block.ends[cell] = length;
    if (quoted) {
      block.quotedCells[block.quotedCount++] = cell;
    }
  }

  /** Reads up to what ends the cell, and says whether it was quoted. */
  private boolean readCell(boolean isWanted) throws IOException {
    cellLine = line;
    start = length;
    characters = 0;
    copying = isWanted;
    shows = false;
    hasBackslashQuote = false;
    while (dialect.padded() && isAtPadding()) {
      take();
    }
    if (dialect.quoting() && in.skip(QUOTE)) {
      length = start;
      characters = 0;
      readQuoted();
      while (isAtPadding()) {
        in.position++;
      }
      return true;
    }
    while (!isAtLineEnd() && !in.isAt(separator)) {
      takeUnescaped();
    }
    if (dialect.padded() && (copying || length - start < MOST_UNWANTED_BYTES)) {
      byte[] bare = new String(block.bytes, start, length - start, UTF_8).strip().getBytes(UTF_8);
      System.arraycopy(bare, 0, block.bytes, start, bare.length);
      length = start + bare.length;
    }
    return false;
  }

  private void readQuoted() throws IOException {
    int previous = END;
    while (!in.skip(QUOTE) || in.peek() == '"') {
      int next = in.peek();
      if (next == END) {
        throw malformed(MalformedCsv.Fault.UNCLOSED_QUOTE);
      }
      line += next == '\r' || (next == '\n' && previous != '\r') ? 1 : 0;
      previous = next;
      takeUnescaped();
      hasBackslashQuote |= next == '\\' && in.peek() == '"';
    }
  }

  /** Before any other character, the escape is plain text, as in a path. */
  private void takeUnescaped() throws IOException {
    boolean escapes = in.peek() == dialect.escape();
    int before = length;
    take();
    if (escapes && (in.peek() == '"' || in.peek() == dialect.escape() || in.isAt(separator))) {
      length = before;
      take();
    }
  }

  private boolean isAtLineEnd() throws IOException {
    int next = in.peek();
    return next == END || next == '\n' || next == '\r';
  }

  private boolean isAtPadding() throws IOException {
    return !isAtLineEnd() && !CellBlock.shows(in.peek()) && !in.isAt(separator);
  }

  /**
   * Moves the next byte into the cell. Of an unwanted cell the start is kept, and at least one byte
   * that shows.
   */
  private void take() throws MalformedCsv {
    byte next = in.bytes[in.position++];
    // As Java counts them: none for a byte that continues a character, and two for one of four
    // bytes.
    characters += (next & 0xC0) == 0x80 ? 0 : (next & 0xF8) == 0xF0 ? 2 : 1;
    if (characters > wanted.maxFieldSize()) {
      throw malformed(MalformedCsv.Fault.LONG_CELL);
    }
    if (copying || length - start < MOST_UNWANTED_BYTES || (!shows && CellBlock.shows(next))) {
      shows |= CellBlock.shows(next);
      if (length == block.bytes.length) {
        block.bytes = Arrays.copyOf(block.bytes, Math.multiplyExact(2, length));
      }
      block.bytes[length++] = next;
    }
  }

  private boolean showsSomething() {
    for (int at = start; at < length; at++) {
      if (CellBlock.shows(block.bytes[at])) {
        return true;
      }
    }
    return false;
  }

  private MalformedCsv malformed(MalformedCsv.Fault fault) {
    return new MalformedCsv(
        fault, block.lines[0], cellLine, hasBackslashQuote && dialect.escape() == CsvDialect.NONE);
  }
}
