package dev.tenon.io.internal.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.RecordType;
import dev.tenon.TenonException;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.TextFile;
import dev.tenon.io.internal.files.TextRows;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A CSV file whose header has been found, and which can be cut between rows. */
record CsvText(TextFile file, Preamble preamble, CsvOptions options) implements TextRows {
  /** How many lines are tried as the start of a piece. */
  private static final int TRIED_LINES = 16;

  /** Null if it cannot be cut. What is wrong with its start is found again when it is read. */
  static @Nullable CsvText of(CsvSplit<?> split) throws IOException {
    Input input = split.input();
    CsvOptions options = split.options();
    TextFile file = TextFile.of(input, options.charset());
    if (file == null) {
      return null;
    }
    try (Reader text = input.openText(options.charset())) {
      Head head = new Head(text, HeaderSearch.HELD_LINES);
      return new CsvText(
          file, new HeaderSearch(input, head, split.layout(), options).run(), options);
    } catch (CharacterCodingException | TenonException foundAgainInItsTurn) {
      return null;
    }
  }

  @Override
  public long firstRow() throws IOException {
    return file.startOfLine(preamble.firstLine());
  }

  /** The first line that looks like a whole row, and not like the rest of a quoted cell. */
  @Override
  public long likelyStart(long lineStart) throws IOException {
    String quote = String.valueOf(options.quote());
    try (Reader text = file.text(lineStart)) {
      Head head = new Head(text, TRIED_LINES);
      for (int line = 1; line <= Math.min(TRIED_LINES, head.lines()); line++) {
        List<String> cells = head.cells(line, preamble.dialect());
        if (cells.size() >= preamble.binding().requiredWidth()
            && cells.stream().noneMatch(cell -> cell.endsWith(quote))) {
          return file.after(lineStart, line - 1L);
        }
      }
    } catch (CharacterCodingException foundAgainInItsTurn) {
      // Any line will do for a guess.
    }
    return lineStart;
  }

  @Override
  public long unfinishedLine(long from, long to) throws IOException {
    RowStarts starts = new RowStarts();
    try (Reader text = file.text(from, to)) {
      CsvRows.tokenizer(preamble, options).build(starts, text).forEach(unused -> {});
      return 0;
    } catch (CsvParseException e) {
      return CsvRows.isUnclosed(e) ? starts.line : BROKEN;
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CharacterCodingException) {
        return BROKEN;
      }
      throw e.getCause();
    }
  }

  /** Notes only where the latest row started. */
  private static final class RowStarts extends CsvCallbackHandler<Boolean> {
    private long line;
    private long lastCellLine;

    @Override
    protected void beginRecord(long startingLineNumber) {
      line = ++lastCellLine;
    }

    @Override
    protected void addField(char[] text, int offset, int length, boolean quoted) {
      lastCellLine += quoted ? CsvDialect.lineEnds(text, offset, length) : 0;
    }

    @Override
    protected void setComment(char[] text, int offset, int length) {}

    @Override
    protected void setEmpty() {}

    @Override
    protected RecordType getRecordType() {
      return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
      return 1;
    }

    @Override
    protected Boolean buildRecord() {
      return true;
    }
  }
}
