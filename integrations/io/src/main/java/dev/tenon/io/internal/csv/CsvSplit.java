package dev.tenon.io.internal.csv;

import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.io.internal.files.FilePiece;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.TextFile;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.spi.Divisible;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/** One CSV file. Its header is found first; its rows are then read knowing only the outcome. */
public record CsvSplit<T>(Input input, GeneratedSchema<T> schema, Layout layout, CsvOptions options)
    implements TableSplit<T>, Divisible<T> {
  /** How many lines are tried as the start of a piece. */
  private static final int TRIED_LINES = 16;

  @Override
  public String name() {
    return input.name();
  }

  @Override
  public TableReader open(BitSet needed) throws IOException {
    Reader text = input.openText(options.charset());
    try {
      Head head = new Head(text, HeaderSearch.HELD_LINES);
      Preamble preamble = new HeaderSearch(input, head, layout, options).run();
      return new CsvRows(
          this, preamble, head.from(preamble.firstLine()), needed, new ValueCaches(), null);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(text, e::addSuppressed);
      if (e instanceof CharacterCodingException undecodable) {
        throw input.undecodable(1, options.charset(), undecodable);
      }
      throw e;
    }
  }

  @Override
  public long bytes() {
    return input.size();
  }

  @Override
  public List<Source.Split<T>> divide(int count) {
    try (Reader text = input.openText(options.charset())) {
      TextFile file = TextFile.of(input, options.charset());
      if (file == null) {
        return List.of(this);
      }
      Preamble preamble =
          new HeaderSearch(input, new Head(text, HeaderSearch.HELD_LINES), layout, options).run();
      List<FilePiece> pieces =
          FilePiece.cut(
              file,
              file.startOfLine(preamble.firstLine()),
              count,
              line -> likelyRow(file, line, preamble));
      ValueCaches caches = new ValueCaches();
      return IntStream.range(0, pieces.size())
          .<Source.Split<T>>mapToObj(
              i -> new CsvPiece<>(this, preamble, pieces.get(i), i == 0, caches))
          .toList();
    } catch (IOException | TenonException foundAgainInItsTurn) {
      return List.of(this);
    }
  }

  /**
   * The first line from here that looks like a whole row, and not like the rest of a quoted cell.
   */
  private long likelyRow(TextFile file, long lineStart, Preamble preamble) throws IOException {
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
}
