package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.CellBlock;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;

/** A file's cells, cut as {@code Csv} cuts them, for a tool that has no record yet. */
public final class CsvCells implements Closeable {
  private static final Tokenizer.Wanted WANTED =
      new Tokenizer.Wanted(1 << 14, any -> true, 1 << 24);

  private final Input input;
  private final CsvOptions options;
  private final InputStream text;
  private final Head head;
  private final Matcher declaration;

  /** The cells of a row, and the line on which it starts. */
  public record Row(long line, List<String> cells) {
    /** How many of its lines show something. */
    public int filledLines() {
      return (int) String.join(" ", cells).lines().filter(text -> !text.isBlank()).count();
    }
  }

  public CsvCells(Input input, CsvOptions options) throws IOException {
    this.input = input;
    this.options = options;
    text = input.openUtf8(options.charset());
    try {
      head = new Head(text, HeaderSearch.HELD_LINES);
    } catch (IOException e) {
      text.close();
      throw e;
    }
    declaration = HeaderSearch.DECLARATION.matcher(head.lines() > 0 ? head.line(1) : "");
  }

  /** The separators that reading would try, in its order. */
  public List<Character> separators() {
    if (options.separator() != null) {
      return List.of(options.separator());
    }
    if (declaration.matches()) {
      return List.of(declaration.group(1).charAt(0));
    }
    Set<Character> usual = new LinkedHashSet<>(List.of(options.separatorFor(input.name())));
    usual.addAll(HeaderSearch.USUAL_SEPARATORS);
    return List.copyOf(usual);
  }

  /** The rows of the first lines. One whose quotes make no sense has no cells. */
  public List<Row> firstRows(char separator) {
    List<Row> rows = new ArrayList<>();
    for (int line = declaration.matches() ? 2 : 1; line <= head.lines(); line++) {
      CsvDialect dialect = options.dialect(separator).withHeader(head.line(line));
      if (head.line(line).charAt(0) == dialect.comment()) {
        continue;
      }
      List<String> cells = head.cells(line, dialect);
      rows.add(new Row(line, cells));
      line += Head.linesOf(cells) - 1;
    }
    return rows;
  }

  /** Hands over every row from one of the first lines on. It can be called once. */
  public void read(char separator, int firstLine, Consumer<Row> rows) throws IOException {
    CsvDialect dialect =
        options.has(CsvOptions.Flag.NO_HEADER)
            ? options.dialect(separator)
            : options.dialect(separator).withHeader(head.line(firstLine));
    Tokenizer tokenizer =
        new Tokenizer(head.from(firstLine), Tokenizer.BUFFER_BYTES, dialect, WANTED, firstLine);
    for (CellBlock block = tokenizer.next(); block != null; block = tokenizer.next()) {
      for (int row = 0; row < block.rows; row++) {
        rows.accept(new Row(block.lines[row], block.texts(row)));
      }
    }
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
