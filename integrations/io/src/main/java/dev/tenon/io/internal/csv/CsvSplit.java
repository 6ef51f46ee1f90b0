package dev.tenon.io.internal.csv;

import dev.tenon.Source;
import dev.tenon.internal.format.Divisible;
import dev.tenon.io.internal.files.FilePiece;
import dev.tenon.io.internal.files.Input;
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

/** One CSV file. Its header is found first; its rows are then read knowing only the outcome. */
public record CsvSplit<T>(Input input, GeneratedSchema<T> schema, Layout layout, CsvOptions options)
    implements TableSplit<T>, Divisible<T> {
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
      return new CsvRows(
          this,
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
    return new CsvSplit<>(input.after(lines), schema, layout, options);
  }
}
