package dev.tenon.cli;

import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.csv.CsvCells;
import dev.tenon.io.internal.csv.CsvOptions;
import dev.tenon.io.internal.csv.MalformedCsv;
import dev.tenon.io.internal.files.Input;
import java.io.IOException;
import java.util.List;

/** Finds a CSV file's separator and header, and reads all its rows. */
record CsvSurvey(Input input, Hints hints) {
  /**
   * How the file is laid out.
   *
   * @param implied whether {@code Csv} finds the separator unaided
   */
  private record Cut(char separator, boolean implied, FirstRows.Start start, int width) {}

  Shape.Struct run(Findings findings) throws IOException {
    CsvOptions options = CsvOptions.DEFAULT.withCharset(hints.charset);
    if (hints.separator != null) {
      options = options.withSeparator(hints.separator);
    }
    Scan scan = scan(options);
    if (scan.brokenQuote) {
      Scan unquoted = scan(options.with(CsvOptions.Flag.NO_QUOTING));
      if (unquoted.quotedCellsSeen || unquoted.brokenQuote || !unquoted.ragged.isEmpty()) {
        throw new IOException(
            "after line " + scan.lastLine + ", a quote is not closed at the end of its cell");
      }
      scan = unquoted;
      findings.note("Its quotes do not enclose cells, so they are read as plain text.");
    }
    return scan.conclude(findings);
  }

  private Scan scan(CsvOptions options) throws IOException {
    Cut cut;
    try (CsvCells cells = new CsvCells(input, options)) {
      cut = cut(cells);
    }
    Scan scan = new Scan(cut, options, hints);
    CsvOptions reading = cut.start().isHeader() ? options : options.with(CsvOptions.Flag.NO_HEADER);
    try (CsvCells cells = new CsvCells(input, reading)) {
      // With no header, reading starts at the top, also if that row's quotes are broken.
      long top = cells.firstRows(cut.separator()).get(0).line();
      cells.read(
          cut.separator(), cut.start().isHeader() ? cut.start().line() : (int) top, scan::add);
    } catch (MalformedCsv e) {
      scan.brokenQuote = true;
    }
    return scan;
  }

  /** The separator under which most rows are as wide as the header. */
  private Cut cut(CsvCells cells) throws IOException {
    List<Character> separators = cells.separators();
    Cut best = null;
    long bestScore = -1;
    for (char separator : separators) {
      FirstRows first = new FirstRows(cells.firstRows(separator));
      if (first.rows().isEmpty()) {
        continue;
      }
      FirstRows.Start start = start(first);
      int width = start.row().cells().size();
      List<CsvCells.Row> rows =
          first.rows().stream().filter(r -> r.line() >= start.line()).toList();
      long fitting =
          rows.stream()
              .filter(
                  r ->
                      r.cells().size() >= FirstRows.extent(start.row())
                          && FirstRows.extent(r) <= width)
              .count();
      long score;
      if (width == 1) {
        // Any text is one column, so that reading wins only where no other makes a table.
        score = fitting == first.rows().size() ? 1 : 0;
      } else {
        boolean lone = rows.size() == 1 && first.rows().size() > 2;
        score = fitting * 3 <= rows.size() || lone ? 0 : (fitting << 32) + width;
      }
      if (score > bestScore) {
        boolean implied = start.isHeader() && (width > 1 || separator == separators.get(0));
        best = new Cut(separator, implied && hints.separator == null, start, width);
        bestScore = score;
      }
    }
    if (best == null) {
      throw new IOException("it holds no table");
    }
    return best;
  }

  /** Without a header, {@code Csv} skips no titles; so what stands above data must name it. */
  private FirstRows.Start start(FirstRows first) throws IOException {
    FirstRows.Start start = first.start(hints.header);
    CsvCells.Row top = first.rows().get(0);
    boolean unusable = !start.isHeader() || start.line() > FirstRows.SEARCHED;
    return unusable && start.line() > top.line() ? new FirstRows.Start(top, true) : start;
  }

  /** One pass over the rows. */
  private static final class Scan {
    private final Cut cut;
    private final CsvOptions options;
    private final Hints hints;
    private final Table table;
    private final int requiredWidth;
    private String ragged = "";
    private long raggedRows;
    private long rows;
    private long lastLine;
    private int longest;
    private boolean quotedCellsSeen;
    private boolean brokenQuote;

    Scan(Cut cut, CsvOptions options, Hints hints) {
      this.cut = cut;
      this.options = options;
      this.hints = hints;
      ValueStyle style = ValueStyle.TABLE;
      table =
          new Table(
              cut.separator() == ';' ? style.wherePointMayGroup() : style, hints, hints.missing);
      boolean named = cut.start().isHeader();
      for (int column = 0; column < cut.width(); column++) {
        table.addColumn(named ? cut.start().row().cells().get(column) : "column" + (column + 1));
      }
      requiredWidth = named ? FirstRows.extent(cut.start().row()) : cut.width();
    }

    void add(CsvCells.Row row) {
      lastLine = row.line();
      int extent = FirstRows.extent(row);
      if (extent == 0 || (row.line() == cut.start().line() && cut.start().isHeader())) {
        return;
      }
      List<String> cells = row.cells();
      if (cells.size() < requiredWidth || extent > cut.width()) {
        if (raggedRows++ == 0) {
          ragged =
              "line %d does not have the table's %d cells, but %d"
                  .formatted(row.line(), requiredWidth, cells.size());
        }
        return;
      }
      rows++;
      for (int column = 0; column < cut.width(); column++) {
        String cell = column < cells.size() ? cells.get(column) : "";
        longest = Math.max(longest, cell.length());
        quotedCellsSeen |= cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
        table.add(column, cell, false);
      }
    }

    Shape.Struct conclude(Findings findings) throws IOException {
      findings.readBy("Csv.of");
      findings.countRows(rows);
      for (long row = 0; row < raggedRows; row++) {
        findings.badRow(ragged);
      }
      if (!cut.implied()) {
        findings.option("separator", JavaText.literal(cut.separator()));
      }
      findings.charset(hints.charset);
      findings.longestValue(longest);
      if (options.flags().contains(CsvOptions.Flag.NO_QUOTING)) {
        findings.option("noQuoting");
      }
      if (!cut.start().isHeader()) {
        findings.option("noHeader");
        if (hints.header == null) {
          findings.note(
              "Its first row looks like data. If it is a header, say --header "
                  + cut.start().line()
                  + ".");
        }
      }
      return table.conclude(!cut.start().isHeader(), findings);
    }
  }
}
