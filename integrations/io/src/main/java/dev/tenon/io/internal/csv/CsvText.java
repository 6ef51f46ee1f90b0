package dev.tenon.io.internal.csv;

import dev.tenon.TenonException;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.TextFile;
import dev.tenon.io.internal.files.TextRows;
import java.io.IOException;
import java.io.InputStream;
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
    // Only a reader of the whole file knows its last rows.
    if (file == null || options.margins().last() > 0) {
      return null;
    }
    try (InputStream text = input.openUtf8(options.charset())) {
      Head head = HeaderSearch.headOf(text, options);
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
    try (InputStream text = file.utf8(lineStart, Long.MAX_VALUE)) {
      Head head = new Head(text, TRIED_LINES);
      for (int line = 1; line <= Math.min(TRIED_LINES, head.lines()); line++) {
        List<String> cells = head.cells(line, preamble.dialect());
        if (cells.size() >= preamble.binding().requiredWidth()
            && cells.stream().noneMatch(cell -> options.quoting() && cell.endsWith("\""))) {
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
    try (InputStream text = file.utf8(from, to)) {
      Tokenizer.Wanted none = new Tokenizer.Wanted(0, any -> false, options.maxFieldSize());
      Tokenizer tokenizer =
          new Tokenizer(text, Tokenizer.BUFFER_BYTES, preamble.dialect(), none, 1);
      while (tokenizer.next() != null) {
        // Only how it ends counts.
      }
      return 0;
    } catch (MalformedCsv e) {
      return e.fault == MalformedCsv.Fault.UNCLOSED_QUOTE ? e.rowLine : BROKEN;
    } catch (CharacterCodingException e) {
      return BROKEN;
    }
  }
}
