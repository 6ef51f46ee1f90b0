package dev.tenon.io.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.RowValues;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.io.internal.values.ValuePrinters;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a header and rows, with LF and the fewest quotes. */
public final class CsvEncoder<T> implements RowEncoder<T> {
  /** FastCSV always has a quote character; no text has this one. */
  private static final char NO_QUOTES = '\uFFFF';

  private static final String FORMULA_STARTS = "=+-@\t\r\n";

  private final String name;
  private final CsvDialect dialect;
  private final RowValues flat;
  private final List<Function<Object, String>> printers = new ArrayList<>();
  private final String absent;
  private final String[] texts;
  private final Writer text;
  private final CsvWriter out;
  private boolean blankRow;

  /**
   * A sink for a destination.
   *
   * @throws TenonException if readers could not tell what its numbers mean
   */
  static <T> FileSink<T> sink(CsvFormat<T> format, Destination destination) {
    Layout layout = format.layout();
    CsvOptions options = format.options();
    Optional<String> fractional = layout.firstField(ValuePrinters::isFractional);
    if (options.separatorFor(destination.name()) == ';'
        && options.cells().values().decimalMark() == ValueStyle.UNKNOWN_MARK
        && fractional.isPresent()) {
      throw new TenonException(
          ("cannot write " + destination.name() + ": `" + fractional.get() + "` has fractions,")
              + " which files with semicolons spell in two ways;"
              + " choose with decimalMark(',') or decimalMark('.')");
    }
    if (options.has(CsvOptions.Flag.BYTE_ORDER_MARK)
        && !options.charset().name().startsWith("UTF-")) {
      throw new TenonException(
          "cannot write "
              + destination.name()
              + ": "
              + options.charset()
              + " has no byte order mark");
    }
    Function<CsvOptions, RowEncoder.Factory<T>> encoders =
        given -> out -> new CsvEncoder<>(destination.name(), layout, given, out);
    // Another encoding may start with a mark, or carry a state from row to row.
    return new FileSink<>(
        format.schema(),
        destination,
        encoders.apply(options),
        options.charset().equals(UTF_8) ? encoders.apply(options.ofRowsAlone()) : null,
        format);
  }

  private CsvEncoder(String name, Layout layout, CsvOptions options, OutputStream bytes)
      throws IOException {
    this.name = name;
    dialect = options.dialect(options.separatorFor(name));
    UnaryOperator<String> onText =
        options.has(CsvOptions.Flag.FOR_SPREADSHEETS) ? CsvEncoder::defuse : same -> same;
    for (SchemaField field : layout.fields()) {
      var printer = ValuePrinters.of(field.type(), field.format(), options.cells().values());
      printers.add(ValueParsers.isText(field.type()) ? printer.andThen(onText) : printer);
    }
    flat = new RowValues(layout);
    absent = options.cells().absentText();
    texts = new String[printers.size()];
    text = new OutputStreamWriter(bytes, options.charset().newEncoder());
    // Java's UTF-16 writes one of its own.
    if (options.has(CsvOptions.Flag.BYTE_ORDER_MARK)
        && !options.charset().name().equals("UTF-16")) {
      text.write('\uFEFF');
    }
    out =
        CsvWriter.builder()
            .fieldSeparator(dialect.separator())
            .quoteCharacter(dialect.quoting() ? '"' : NO_QUOTES)
            .commentCharacter(dialect.comment())
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(new MarkBlankRow())
            .build(text);
    if (!options.has(CsvOptions.Flag.NO_HEADER)) {
      writeCells(layout.columns().stream().map(onText).toArray(String[]::new));
    }
  }

  private static String defuse(String text) {
    return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
  }

  @Override
  public void write(T row) throws IOException {
    @Nullable Object[] values = flat.of(row);
    for (int i = 0; i < texts.length; i++) {
      Object value = values[i];
      texts[i] = value == null ? absent : printers.get(i).apply(value);
    }
    writeCells(texts);
  }

  private void writeCells(String[] cells) throws IOException {
    blankRow = true;
    for (int i = 0; blankRow && i < cells.length; i++) {
      blankRow = cells[i].trim().isEmpty();
    }
    if (!dialect.quoting()) {
      requireNoNeedOfQuotes(cells);
    }
    if (dialect.escape() == CsvDialect.NONE) {
      out.writeRecord(cells);
    } else {
      text.write(
          Stream.of(cells)
              .map(this::escaped)
              .collect(Collectors.joining(String.valueOf(dialect.separator()), "", "\n")));
    }
  }

  /** FastCSV knows no escapes. */
  private String escaped(String cell) {
    String escape = String.valueOf(dialect.escape());
    String plain = cell.replace(escape, escape + escape);
    if (!dialect.quoting()) {
      return plain.replace(String.valueOf(dialect.separator()), escape + dialect.separator());
    }
    boolean needsQuotes =
        blankRow
            || cell.indexOf(dialect.comment()) == 0
            || cell.chars()
                .anyMatch(next -> next == dialect.separator() || "\"\r\n".indexOf(next) >= 0);
    return needsQuotes ? '"' + plain.replace("\"", escape + '"') + '"' : plain;
  }

  private void requireNoNeedOfQuotes(String[] cells) {
    if (blankRow) {
      throw needsQuotes("a row of empty cells would be read as a blank line");
    }
    if (cells[0].indexOf(dialect.comment()) == 0) {
      throw needsQuotes(Quotes.around(cells[0]) + " would be read as a comment");
    }
    for (String cell : cells) {
      if ((dialect.escape() == CsvDialect.NONE && cell.indexOf(dialect.separator()) >= 0)
          || cell.indexOf('\n') >= 0
          || cell.indexOf('\r') >= 0) {
        throw needsQuotes(Quotes.around(cell) + " holds the separator or a line end");
      }
    }
  }

  private TenonException needsQuotes(String reason) {
    return new TenonException("cannot write " + name + " with noQuoting(): " + reason);
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void finish() throws IOException {
    out.close();
  }

  /** Quotes the first cell of a row that would otherwise be skipped as a blank line. */
  private final class MarkBlankRow implements QuoteStrategy {
    @Override
    public boolean quoteEmpty(int line, int column) {
      return blankRow && column == 0;
    }

    @Override
    public boolean quoteValue(int line, int column, String value) {
      return quoteEmpty(line, column);
    }
  }
}
