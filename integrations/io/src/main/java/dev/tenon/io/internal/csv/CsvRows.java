package dev.tenon.io.internal.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.files.FilePiece;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.RowReader;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.spi.Columns;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.BitSet;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the tokenizer over the rows of a file, a batch at a time. */
final class CsvRows implements TableSplit.TableReader {
  /** FastCSV's buffer holds what it reads ahead, besides the cell. */
  private static final int READ_AHEAD = 1 << 15;

  private static final int MAX_BUFFER = (1 << 30) - 1;

  private final CsvSplit<?> split;
  private final Preamble preamble;
  private final Reader text;
  private final BitSet needed;
  private final ValueCaches caches;
  private final FilePiece.@Nullable Opened piece;
  private @Nullable Started started;

  private record Started(RowHandler handler, Iterator<?> rows, ValueCaches.Loan caches) {}

  CsvRows(
      CsvSplit<?> split,
      Preamble preamble,
      Reader text,
      BitSet needed,
      ValueCaches caches,
      FilePiece.@Nullable Opened piece) {
    this.caches = caches;
    this.piece = piece;
    this.split = split;
    this.preamble = preamble;
    this.text = text;
    this.needed = needed;
  }

  @Override
  public boolean fill(Columns batch) throws IOException {
    if (started == null) {
      started = start(batch);
    }
    RowHandler handler = started.handler();
    Iterator<?> rows = started.rows();
    try {
      // Blank rows count too, so that the engine gets its turn in a file of nothing else.
      for (int read = 0; read < Batches.ROWS && !batch.isFull(); read++) {
        if (!rows.hasNext()) {
          if (piece != null) {
            piece.confirmEnd();
          }
          return false;
        }
        rows.next();
        handler.endRow();
      }
      return true;
    } catch (CsvParseException e) {
      if (piece != null
          && isUnclosed(e)
          && piece.handOver(handler.rowLine() - preamble.firstLine() + 1)) {
        return false;
      }
      throw explain(e, handler);
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CharacterCodingException undecodable) {
        throw split.input().undecodable(handler.cellLine(), split.options().charset(), undecodable);
      }
      throw e.getCause();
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
            loan);
    RowHandler handler = new RowHandler(split, preamble, cells, batch);
    return new Started(
        handler, tokenizer(preamble, split.options()).build(handler, text).iterator(), loan);
  }

  static CsvReader.CsvReaderBuilder tokenizer(Preamble preamble, CsvOptions options) {
    // Twice the limit, as a quote in a cell takes two characters.
    int buffer = (int) Math.min(MAX_BUFFER, 2L * options.maxFieldSize() + READ_AHEAD);
    return preamble.dialect().tokenizer().maxBufferSize(buffer);
  }

  /** FastCSV wraps whatever is thrown, and tells its own failures apart only by their words. */
  private RuntimeException explain(CsvParseException wrapper, RowHandler handler) {
    Throwable cause = Objects.requireNonNullElse(wrapper.getCause(), wrapper);
    if (cause instanceof Error error) {
      throw error;
    }
    if (cause instanceof RuntimeException own && !(cause instanceof CsvParseException)) {
      return own;
    }
    String words = String.valueOf(cause.getMessage());
    if (words.contains("maximum buffer size")) {
      return handler.cellTooLong();
    }
    String fault =
        isUnclosed(wrapper)
            ? "is never closed"
            : "is closed in the middle of a cell, or not at all";
    return split
        .input()
        .error(
            handler.cellLine(),
            "a quote that opens on this line "
                + fault
                + "; if quotes are plain text, use noQuoting()",
            cause);
  }

  static boolean isUnclosed(CsvParseException wrapper) {
    return String.valueOf(Objects.requireNonNullElse(wrapper.getCause(), wrapper).getMessage())
        .startsWith("Unclosed");
  }

  @Override
  public void close() throws IOException {
    if (started != null) {
      started.caches().giveBack();
    }
    text.close();
  }
}
