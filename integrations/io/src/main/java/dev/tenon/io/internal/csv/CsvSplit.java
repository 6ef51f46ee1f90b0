package dev.tenon.io.internal.csv;

import dev.tenon.Source;
import dev.tenon.internal.format.Divisible;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.io.internal.files.FilePiece;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.LineCursor;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One CSV file. Its header is found first; its rows are then read knowing only the outcome. */
public record CsvSplit<T>(
    Input input, GeneratedSchema<T> schema, Layout layout, CsvOptions options, FolderKeys keys)
    implements TableSplit<T>, Divisible<T>, Rereadable {
  @Override
  public String name() {
    return input.name();
  }

  @Override
  public TableReader open(BitSet needed) throws IOException {
    InputStream text = input.openUtf8(options.charset());
    try {
      Head head = HeaderSearch.headOf(text, options);
      Preamble preamble = new HeaderSearch(input, head, layout, options).run();
      InputStream rows = head.from(preamble.firstLine());
      int last = options.margins().last();
      return rows(
          preamble,
          last == 0 ? rows : new AllButLastLines(input, rows, last, preamble.dialect()),
          needed,
          new ValueCaches(),
          null);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(text, e::addSuppressed);
      if (e instanceof CharacterCodingException undecodable) {
        throw input.undecodable(1, options.charset(), undecodable);
      }
      throw e;
    }
  }

  TableReader rows(
      Preamble preamble,
      InputStream utf8,
      BitSet needed,
      ValueCaches caches,
      FilePiece.@Nullable Opened piece) {
    return keys.addTo(
        new CsvRows(this, preamble, utf8, needed, caches, piece),
        schema,
        needed,
        keys.warnings(input));
  }

  @Override
  public Cursor reread() throws IOException {
    InputStream text = input.openUtf8(options.charset());
    try {
      Head head = HeaderSearch.headOf(text, options);
      Preamble preamble = new HeaderSearch(input, head, layout, options).run();
      return new LineCursor(
          head.from(preamble.firstLine()),
          preamble.firstLine(),
          CsvRejects.of(preamble, head, options, keys),
          (record, lastLine) -> endsInQuotes(record, lastLine, preamble.dialect()));
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(text, e::addSuppressed);
      throw e;
    }
  }

  private static boolean endsInQuotes(CharSequence record, String lastLine, CsvDialect dialect) {
    // Doubled quotes change nothing, so most lines of a long cell need no tokenizer.
    String marks = dialect.escape() == CsvDialect.NONE ? lastLine.replace("\"\"", "") : lastLine;
    if (marks.indexOf('"') < 0) {
      return record.length() > lastLine.length();
    }
    return Head.endsInQuotes(record.toString(), dialect);
  }

  @Override
  public long bytes() {
    return input.size();
  }

  @Override
  public List<Source.Split<T>> divide(int count) {
    try {
      CsvText text = CsvText.of(this);
      if (text == null) {
        return List.of(this);
      }
      List<FilePiece> pieces = FilePiece.cut(text, count);
      ValueCaches caches = new ValueCaches();
      return IntStream.range(0, pieces.size())
          .<Source.Split<T>>mapToObj(
              i -> new CsvPiece<>(this, text.preamble(), pieces.get(i), i == 0, caches))
          .toList();
    } catch (IOException foundAgainInItsTurn) {
      return List.of(this);
    }
  }

  /** What a later piece's errors are placed by. */
  CsvSplit<T> after(LongSupplier lines) {
    return new CsvSplit<>(input.after(lines), schema, layout, options, keys);
  }
}
