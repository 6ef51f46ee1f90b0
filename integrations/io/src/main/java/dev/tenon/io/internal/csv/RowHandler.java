package dev.tenon.io.internal.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.RowReader;
import dev.tenon.spi.Columns;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes cells from the tokenizer's buffer, and decides whether a row is blank, ragged or whole. */
final class RowHandler extends CsvCallbackHandler<RowHandler> {
  private final Input input;
  private final RowReader cells;
  private final Columns batch;
  private final int width;
  private final int requiredWidth;
  private final int maxFieldSize;
  private final boolean allowsEmptyRow;
  private final boolean padded;
  private final String widthOwner;

  // Counted here, as FastCSV knows only where a row starts, and not where a cell does.
  private long cellLine;
  private long rowLine;
  private int count;
  private boolean blank;
  private @Nullable String surplus;

  RowHandler(CsvSplit<?> split, Preamble preamble, RowReader cells, Columns batch) {
    this.cells = cells;
    this.batch = batch;
    input = split.input();
    width = preamble.binding().width();
    requiredWidth = preamble.binding().requiredWidth();
    maxFieldSize = split.options().maxFieldSize();
    allowsEmptyRow = split.layout().allowsEmptyRow();
    padded = preamble.dialect().padded();
    widthOwner = preamble.headerLine() > 0 ? "the header" : split.schema().name();
    cellLine = preamble.firstLine() - 1L;
  }

  @Override
  protected void beginRecord(long startingLineNumber) {
    rowLine = ++cellLine;
    count = 0;
    blank = true;
    surplus = null;
  }

  @Override
  protected void addField(char[] buffer, int offset, int length, boolean quoted) {
    if (length > maxFieldSize) {
      throw cellTooLong();
    }
    if (quoted) {
      cellLine += CsvDialect.lineEnds(buffer, offset, length);
    }
    if (blank) {
      // Quotes are how a record with nothing in it differs from a blank line.
      blank = !(quoted && allowsEmptyRow) && CsvDialect.isBlank(buffer, offset, length);
    }
    int column = count++;
    if (column >= width) {
      if (surplus == null && !CsvDialect.isBlank(buffer, offset, length)) {
        surplus = new String(buffer, offset, length);
      }
    } else if (padded && !quoted) {
      char[] bare = new String(buffer, offset, length).strip().toCharArray();
      cells.cell(column, bare, 0, bare.length);
    } else {
      cells.cell(column, buffer, offset, length);
    }
  }

  /** Adds, rejects or skips the row whose cells have been taken. */
  void endRow() {
    if (!blank && count >= requiredWidth && surplus == null) {
      cells.endRow(rowLine);
      return;
    }
    cells.dropRow();
    if (!blank) {
      batch.reject(List.of(ragged().at(input.name(), rowLine)));
    }
  }

  private Problem ragged() {
    String message =
        "the row has %s, but %s has %s"
            .formatted(counted(count, "cell"), widthOwner, counted(requiredWidth, "column"));
    if (surplus == null) {
      return Problem.of("short-row", "", "", message);
    }
    // A single column does not show what its file's separator is.
    String advice =
        " is left over; a cell that holds the separator needs quotes"
            + (width == 1 ? ", or the file needs another separator(...)" : "");
    return Problem.of("long-row", "", surplus, message + ": " + Quotes.around(surplus) + advice);
  }

  private static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  long rowLine() {
    return rowLine;
  }

  /** The line on which the cell being read starts. */
  long cellLine() {
    return cellLine;
  }

  TenonException cellTooLong() {
    return input.error(
        cellLine,
        ("a cell is longer than the limit of " + maxFieldSize + " characters; look for a quote")
            + " that is never closed, or raise maxFieldSize(...)",
        null);
  }

  @Override
  protected RowHandler buildRecord() {
    return this;
  }

  @Override
  protected RecordType getRecordType() {
    return RecordType.DATA;
  }

  @Override
  protected int getFieldCount() {
    return count;
  }

  @Override
  protected void setComment(char[] buffer, int offset, int length) {}

  @Override
  protected void setEmpty() {}
}
