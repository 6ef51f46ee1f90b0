package dev.tenon.io.internal.csv;

import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.files.FilePiece;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.CellBlock;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.RowReader;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.spi.Columns;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a file a batch at a time, and decides whether each is blank, ragged or whole.
 */
final class CsvRows implements TableSplit.TableReader {
  private final CsvSplit<?> split;
  private final Preamble preamble;
  private final InputStream utf8;
  private final BitSet needed;
  private final ValueCaches caches;
  private final FilePiece.@Nullable Opened piece;
  private final int width;
  private final int requiredWidth;
  private final boolean allowsEmptyRow;
  private final RepeatedHeader header;
  private @Nullable Started started;
  private CellBlock block = new CellBlock(0, 0);
  private int row;

  private record Started(Tokenizer tokenizer, RowReader cells, ValueCaches.Loan caches) {}

  CsvRows(
      CsvSplit<?> split,
      Preamble preamble,
      InputStream utf8,
      BitSet needed,
      ValueCaches caches,
      FilePiece.@Nullable Opened piece) {
    this.caches = caches;
    this.piece = piece;
    this.split = split;
    this.preamble = preamble;
    this.utf8 = utf8;
    this.needed = needed;
    width = preamble.binding().width();
    requiredWidth = preamble.binding().requiredWidth();
    allowsEmptyRow = split.layout().allowsEmptyRow();
    header = new RepeatedHeader(preamble.binding());
  }

  @Override
  public boolean fill(Columns batch) throws IOException {
    if (started == null) {
      started = start(batch);
    }
    try {
      return addRows(started, batch);
    } finally {
      // The rows before a fault in the file are run too.
      started.cells.endBatch();
    }
  }

  private boolean addRows(Started started, Columns batch) throws IOException {
    // Blank rows count too, so that the engine gets its turn in a file of nothing else.
    for (int room = Batches.ROWS; room > 0 && !batch.isFull(); ) {
      if (row == block.rows && !nextBlock(started.tokenizer)) {
        return false;
      }
      int from = row;
      row = firstUnusual(from, Math.min(block.rows, from + room));
      if (row > from) {
        started.cells.rows(block, from, row);
      } else if (!isBlank(row++)) {
        addUnusual(from, started.cells, batch);
      }
      room -= row - from;
    }
    return true;
  }

  private int firstUnusual(int from, int end) {
    int at = from;
    while (at < end && !isRagged(at) && !isBlank(at) && !header.isAt(block, at)) {
      at++;
    }
    return at;
  }

  private void addUnusual(int row, RowReader cells, Columns batch) {
    if (header.isAt(block, row)) {
      batch.warn(Binding.repeated(split.name(), block.lines[row]));
    } else if (block.width(row) < requiredWidth
        && split.options().has(CsvOptions.Flag.SHORT_ROWS)) {
      for (int column = 0; column < width; column++) {
        cells.cell(column, column < block.width(row) ? block.text(row, column) : "");
      }
      cells.endRow(block.lines[row]);
    } else {
      batch.reject(List.of(ragged(row).at(split.name(), block.lines[row])));
    }
  }

  private Started start(Columns batch) {
    if (preamble.showsHeader()) {
      preamble.binding().warnings(split.name(), preamble.headerLine()).forEach(batch::warn);
    }
    ValueCaches.Loan loan = caches.borrow();
    CellStyle style = split.options().cells();
    if (preamble.dialect().separator() == ';') {
      style = style.with(style.values().wherePointMayGroup());
    }
    RowReader cells =
        new RowReader(
            split.name(),
            preamble.binding(),
            preamble.binding()::place,
            style,
            needed,
            batch,
            loan,
            preamble.marks());
    cells.useCodes(piece == null ? split::bytes : piece::bytes);
    Tokenizer.Wanted wanted =
        new Tokenizer.Wanted(
            width, column -> cells.fieldOf(column) != null, split.options().maxFieldSize());
    return new Started(
        new Tokenizer(
            utf8, Tokenizer.BUFFER_BYTES, preamble.dialect(), wanted, preamble.firstLine()),
        cells,
        loan);
  }

  private boolean nextBlock(Tokenizer tokenizer) throws IOException {
    try {
      CellBlock next = tokenizer.next();
      if (next == null) {
        if (piece != null) {
          piece.confirmEnd();
        }
        return false;
      }
      block = next;
      row = 0;
      return true;
    } catch (MalformedCsv e) {
      if (piece != null
          && e.fault == MalformedCsv.Fault.UNCLOSED_QUOTE
          && piece.handOver(e.rowLine - preamble.firstLine() + 1)) {
        return false;
      }
      throw explain(e);
    } catch (CharacterCodingException e) {
      throw split.input().undecodable(tokenizer.line(), split.options().charset(), e);
    }
  }

  private boolean isRagged(int row) {
    int cells = block.width(row);
    return cells < requiredWidth || (cells > width && block.firstFilled(row, width) >= 0);
  }

  /** Quotes are how a record with nothing in it differs from a blank line. */
  private boolean isBlank(int row) {
    return block.firstFilled(row, 0) < 0 && !(allowsEmptyRow && block.hasQuotedCell(row));
  }

  private Problem ragged(int row) {
    String message =
        "the row has "
            + counted(block.width(row) + block.droppedCells, "cell")
            + ", but "
            + (preamble.headerLine() > 0 ? "the header" : split.schema().name())
            + " has "
            + counted(requiredWidth, "column");
    int column = block.firstFilled(row, width);
    if (column < 0) {
      return Problem.of("short-row", "", "", message + "; " + adviceForShort(row));
    }
    String surplus = block.text(row, column);
    // A single column does not show what its file's separator is.
    String advice =
        " is left over; a cell that holds the separator needs quotes"
            + (width == 1 ? ", or the file needs another separator(...)" : "")
            + (block.width(row) + block.droppedCells == width + 1
                    && preamble.headerLine() > 0
                    && block.lines[row] == preamble.firstLine()
                    && preamble.showsHeader()
                ? "; if each row starts with a name that the header lacks, as R writes them, say rowNames()"
                : "");
    return Problem.of("long-row", "", surplus, message + ": " + Quotes.around(surplus) + advice);
  }

  private String adviceForShort(int row) {
    if (block.text(row, 0).startsWith("#")) {
      return "if it is a comment, say comment('#')";
    }
    return (block.firstFilled(row, 1) < 0 ? "if it only closes the file, say skipLast(1); " : "")
        + "if the cells that it lacks are empty, say allowShortRows()";
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  private TenonException explain(MalformedCsv malformed) {
    String quote =
        "a quote that opens on this line %s; "
            + (malformed.hasBackslashQuote
                ? "if a backslash makes a quote plain text, say escape('\\\\')"
                : "if quotes are plain text, use noQuoting()");
    String message =
        switch (malformed.fault) {
          case UNCLOSED_QUOTE -> quote.formatted("is never closed");
          case TEXT_AFTER_QUOTE ->
              quote.formatted("is closed in the middle of a cell, or not at all");
          case LONG_CELL ->
              "a cell is longer than the limit of "
                  + split.options().maxFieldSize()
                  + " characters; look for a quote that is never closed, or raise maxFieldSize(...)";
        };
    return split.input().error(malformed.cellLine, message, null);
  }

  @Override
  public void close() throws IOException {
    if (started != null) {
      started.caches().giveBack();
    }
    utf8.close();
  }
}
