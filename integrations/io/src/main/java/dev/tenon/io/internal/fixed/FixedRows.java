package dev.tenon.io.internal.fixed;

import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.format.Batches;
import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.lines.LineFeed;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.CellBlock;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.MarkGuard;
import dev.tenon.io.internal.table.RowReader;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.Columns;
import dev.tenon.spi.TableSplit;
import dev.tenon.spi.TextColumn;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts lines into cells at the declared places. */
final class FixedRows implements TableSplit.TableReader {
  private static final Pattern BARE_DIGITS = Pattern.compile("([+-]?) *([0-9]{1,100})([+-]?)");

  private final FixedFormat<?> format;
  private final Input input;
  private final Reader text;
  private final LineFeed lines;
  private final int skippedFirst;
  private final BitSet needed;
  private final List<TextColumn> columns;
  private final List<SchemaField> fields;
  private final @Nullable ValueParser[] withImpliedDecimals;
  private final int width;

  /** The lines that may yet turn out to be the last. */
  private final Queue<Line> held = new ArrayDeque<>();

  private @Nullable RowReader cells;

  /** Its length counts characters as an editor does, so one beyond 16 bits is one. */
  private record Line(long number, String text, int length) {
    String between(int from, int to) {
      return text.substring(offset(from), offset(to));
    }

    private int offset(int characters) {
      int within = Math.min(characters, length);
      return length == text.length() ? within : text.offsetByCodePoints(0, within);
    }
  }

  FixedRows(FixedFormat<?> format, Input input, Reader text, int skippedFirst, BitSet needed) {
    this.format = format;
    this.input = input;
    this.text = text;
    this.skippedFirst = skippedFirst;
    this.needed = needed;
    lines = new LineFeed(text);
    columns = format.schema().textColumns();
    fields = format.schema().fields();
    width = columns.stream().mapToInt(TextColumn::to).max().orElseThrow();
    withImpliedDecimals = new ValueParser[columns.size()];
    for (int i = 0; i < columns.size(); i++) {
      withImpliedDecimals[i] =
          columns.get(i).impliedDecimals() == 0
              ? null
              : implying(fields.get(i), columns.get(i).impliedDecimals());
    }
  }

  /** A number that has a decimal mark after all is read as it stands. */
  private ValueParser implying(SchemaField field, int decimals) {
    ValueParser plain = ValueParsers.of(field.type(), field.format(), format.style().values());
    char mark = format.style().values().decimalMark();
    return cell -> {
      Matcher bare = BARE_DIGITS.matcher(cell);
      if (!bare.matches() && cell.indexOf(mark) < 0) {
        throw Refusal.bad(
            cell, "is not a number of digits alone, whose last " + decimals + " are decimals");
      }
      return plain.parse(
          bare.matches()
              ? bare.group(1)
                  + bare.group(3)
                  + new BigDecimal(bare.group(2))
                      .movePointLeft(decimals)
                      .toPlainString()
                      .replace('.', mark)
              : cell);
    };
  }

  @Override
  public boolean fill(Columns batch) throws IOException {
    if (cells == null) {
      cells =
          new RowReader(
              input.name(),
              Binding.byPosition(new Layout(format.schema())),
              this::place,
              format.style(),
              needed,
              batch,
              new ValueCaches().borrow(),
              MarkGuard.Evidence.NONE);
    }
    try {
      // Blank lines count too, so that the engine gets its turn in a file of nothing else.
      for (int read = 0; read < Batches.ROWS && !batch.isFull(); read++) {
        if (!lines.nextLine()) {
          return false;
        }
        String line = lines.rest(input);
        if (lines.line() > skippedFirst && showsSomething(line)) {
          held.add(new Line(lines.line(), line, line.codePointCount(0, line.length())));
        }
        if (held.size() > format.margins().last()) {
          add(held.remove(), cells, batch);
        }
      }
      return true;
    } catch (CharacterCodingException e) {
      throw input.undecodable(lines.line(), format.charset(), e);
    }
  }

  private static boolean showsSomething(String text) {
    return text.chars().anyMatch(letter -> letter > 0xFF || CellBlock.shows(letter));
  }

  private void add(Line line, RowReader row, Columns batch) {
    Problem misfit = misfit(line);
    if (misfit != null) {
      batch.reject(List.of(misfit.at(input.name(), line.number)));
      return;
    }
    for (int i = needed.nextSetBit(0); i >= 0; i = needed.nextSetBit(i + 1)) {
      TextColumn column = columns.get(i);
      String cell = unpadded(line.between(column.from() - 1, column.to()), column, fields.get(i));
      ValueParser parser = withImpliedDecimals[i];
      if (parser == null) {
        row.cell(i, cell);
      } else {
        row.cell(i, cell, parser);
      }
    }
    row.endRow(line.number);
  }

  /**
   * Editors drop the spaces at a line's end, so a short line is at fault only if it stops within a
   * value.
   */
  private @Nullable Problem misfit(Line line) {
    String rest = line.between(width, line.length);
    if (!format.allowsLongRows() && showsSomething(rest)) {
      return Problem.of(
          "long-row",
          "",
          rest,
          Quotes.around(rest)
              + " is left over after position "
              + width
              + ", where the last column ends; if it is not wanted, say allowLongRows()");
    }
    for (int i = 0; line.length < width && i < columns.size(); i++) {
      TextColumn column = columns.get(i);
      String cell = line.between(column.from() - 1, column.to());
      if (column.alignsRight()
          && line.length < column.to()
          && showsSomething(cell)
          && !cell.endsWith(" ")) {
        return Problem.of(
            "short-row",
            fields.get(i).name(),
            cell,
            "the line ends at position "
                + line.length
                + ", so "
                + Quotes.around(cell)
                + " "
                + place(i)
                + " may be cut short; if it keeps to the left, say so with align = Position.Align.LEFT");
      }
    }
    return null;
  }

  private static String unpadded(String cell, TextColumn column, SchemaField field) {
    String bare = Names.trim(cell);
    int from = 0;
    int to = bare.length();
    // Zeros before a number are digits of it.
    if (column.pad() != '0' || !ValueParsers.isNumber(field.type())) {
      while (column.alignsRight() && from < to && bare.charAt(from) == column.pad()) {
        from++;
      }
      while (!column.alignsRight() && from < to && bare.charAt(to - 1) == column.pad()) {
        to--;
      }
    }
    return bare.substring(from, to);
  }

  private String place(int column) {
    return "at positions " + columns.get(column).from() + " to " + columns.get(column).to();
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
