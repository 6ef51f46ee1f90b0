package dev.tenon.io.internal.fixed;

import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.FieldValues;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.spi.TextColumn;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes each row as a line of full width, with LF. Nothing is cut off or rounded. */
final class FixedEncoder<T> implements RowEncoder<T> {
  private final FixedFormat<T> format;
  private final List<Cell> cells;
  private final Writer out;

  private record Cell(
      int index,
      SchemaField field,
      TextColumn column,
      Function<Object, String> printer,
      String absent) {
    int width() {
      return column.to() - column.from() + 1;
    }

    String text(@Nullable Object value) {
      String text = value == null ? absent : printer.apply(value);
      if (value == null
          || column.impliedDecimals() == 0
          || !Double.isFinite(((Number) value).doubleValue())) {
        return text;
      }
      // One that has more decimals keeps a point, and is refused for that.
      return new BigDecimal(text.replace(',', '.'))
          .movePointRight(column.impliedDecimals())
          .stripTrailingZeros()
          .toPlainString();
    }

    @Nullable String fault(@Nullable Object value, String text) {
      if (value != null && column.impliedDecimals() > 0 && text.contains(".")) {
        return "has more than the "
            + column.impliedDecimals()
            + " decimals that are implied; round it";
      } else if (text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0) {
        return "has a line end";
      }
      boolean isPadded =
          column.pad() != ' '
              && !ValueParsers.isNumber(field.type())
              && !text.isEmpty()
              && text.charAt(column.alignsRight() ? 0 : text.length() - 1) == column.pad();
      if (isPadded) {
        return "could not be told from its padding with '" + column.pad() + "'";
      }
      return text.codePointCount(0, text.length()) > width()
          ? "is longer than the "
              + width()
              + " characters from position "
              + column.from()
              + " to "
              + column.to()
          : null;
    }

    String padded(@Nullable Object value) {
      String text = text(value);
      String pad =
          String.valueOf(value == null ? ' ' : column.pad())
              .repeat(Math.max(0, width() - text.codePointCount(0, text.length())));
      if (!column.alignsRight()) {
        return text + pad;
      }
      return pad.startsWith("0") && value instanceof Number && text.startsWith("-")
          ? "-" + pad + text.substring(1)
          : pad + text;
    }
  }

  FixedEncoder(FixedFormat<T> format, OutputStream bytes) {
    this.format = format;
    cells = cellsOf(format);
    out = new BufferedWriter(new OutputStreamWriter(bytes, format.charset().newEncoder()));
  }

  /** From left to right. */
  private static List<Cell> cellsOf(FixedFormat<?> format) {
    List<SchemaField> fields = format.schema().fields();
    List<TextColumn> columns = format.schema().textColumns();
    return IntStream.range(0, fields.size())
        .mapToObj(
            i ->
                new Cell(
                    i,
                    fields.get(i),
                    columns.get(i),
                    ValuePrinters.of(
                        fields.get(i).type(), fields.get(i).format(), format.style().values()),
                    absentIn(columns.get(i), format)))
        .sorted(Comparator.comparingInt(cell -> cell.column.from()))
        .toList();
  }

  /** A blank column has no value either, so it serves where the word is too long. */
  private static String absentIn(TextColumn column, FixedFormat<?> format) {
    String word = format.cells().absentText();
    return word.length() > column.to() - column.from() + 1 ? "" : word;
  }

  static <T> Function<T, List<Problem>> limitsOf(FixedFormat<T> format) {
    List<Cell> cells = cellsOf(format);
    return row -> {
      @Nullable Object[] values = FieldValues.of(format.schema(), row);
      List<Problem> problems = new ArrayList<>();
      for (Cell cell : cells) {
        Object value = values[cell.index];
        String fault = cell.fault(value, cell.text(value));
        if (fault != null) {
          String shown = value == null ? cell.absent : cell.printer.apply(value);
          problems.add(
              Problem.of(
                  "does-not-fit", cell.field.name(), shown, Quotes.around(shown) + " " + fault));
        }
      }
      return problems;
    };
  }

  @Override
  public void write(T row) throws IOException {
    @Nullable Object[] values = FieldValues.of(format.schema(), row);
    int end = 0;
    for (Cell cell : cells) {
      Object value = values[cell.index];
      String fault = cell.fault(value, cell.text(value));
      // A user's sink around this one passes on no limits.
      if (fault != null) {
        throw new IOException("`" + cell.field.name() + "` " + fault);
      }
      out.write(" ".repeat(cell.column.from() - 1 - end));
      out.write(cell.padded(value));
      end = cell.column.to();
    }
    out.write('\n');
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void finish() throws IOException {
    out.close();
  }
}
