package dev.tenon.io.internal.csv;

import dev.tenon.internal.text.NumberText;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.CellBlock;
import dev.tenon.io.internal.table.MarkGuard;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a whole file shows of its columns' decimal marks. It looks only when it is asked, which few
 * files give cause for. Thread-safe.
 */
final class MarkSurvey implements MarkGuard.Evidence {
  private final Input input;
  private final Head head;
  private final CsvOptions options;
  private final CsvDialect dialect;
  private final int firstLine;
  private final Binding binding;
  private final int width;
  private @Nullable BitSet commas;
  private @Nullable BitSet points;

  MarkSurvey(
      Input input,
      Head head,
      CsvOptions options,
      CsvDialect dialect,
      int firstLine,
      Binding binding) {
    this.binding = binding;
    this.input = input;
    this.head = head;
    this.options = options;
    this.dialect = dialect;
    this.firstLine = firstLine;
    width = binding.width();
  }

  @Override
  public synchronized boolean startsWithCommas(int column) {
    if (commas == null) {
      commas = new BitSet();
      for (int line = firstLine; line <= Math.min(head.lines(), HeaderSearch.HELD_LINES); ) {
        List<String> cells = head.cells(line, dialect);
        for (int i = 0; i < Math.min(width, cells.size()); i++) {
          if (binding.holdsNumbers(i) && NumberText.provesDecimalComma(cells.get(i))) {
            commas.set(i);
          }
        }
        line += Head.linesOf(cells);
      }
    }
    return commas.get(column);
  }

  @Override
  public synchronized boolean hasPointBeforeThreeDigits(int column) {
    if (points == null) {
      BitSet found = new BitSet();
      try {
        if (input.isFile()) {
          findPoints(found);
        }
      } catch (MalformedCsv | CharacterCodingException foundAgainInItsTurn) {
        // Nothing after it is read.
      } catch (IOException e) {
        throw input.error(0, "cannot read it: " + e, e);
      }
      points = found;
    }
    return points.get(column);
  }

  private void findPoints(BitSet found) throws IOException {
    try (InputStream text = input.openUtf8(options.charset())) {
      Tokenizer.Wanted all =
          new Tokenizer.Wanted(width, binding::holdsNumbers, options.maxFieldSize());
      Tokenizer rows =
          new Tokenizer(
              HeaderSearch.headOf(text, options).from(firstLine),
              Tokenizer.BUFFER_BYTES,
              dialect,
              all,
              firstLine);
      for (CellBlock block = rows.next(); block != null; block = rows.next()) {
        for (int row = 0; row < block.rows; row++) {
          for (int column = found.nextClearBit(0);
              column < Math.min(width, block.width(row));
              column = found.nextClearBit(column + 1)) {
            found.set(
                column,
                binding.holdsNumbers(column)
                    && NumberText.hasPointBeforeThreeDigits(block.text(row, column)));
          }
        }
      }
    }
  }
}
