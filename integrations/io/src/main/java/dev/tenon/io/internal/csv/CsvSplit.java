package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.BitSet;
import org.apache.commons.io.IOUtils;

/** One CSV file. Its header is found first; its rows are then read knowing only the outcome. */
public record CsvSplit<T>(Input input, GeneratedSchema<T> schema, Layout layout, CsvOptions options)
    implements TableSplit<T> {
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
      return new CsvRows(this, preamble, head.from(preamble.firstLine()), needed);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(text, e::addSuppressed);
      if (e instanceof CharacterCodingException undecodable) {
        throw input.undecodable(1, options.charset(), undecodable);
      }
      throw e;
    }
  }
}
