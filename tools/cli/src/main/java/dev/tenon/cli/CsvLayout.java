package dev.tenon.cli;

import dev.tenon.io.internal.csv.CsvCells;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a CSV file's table starts, and how it is cut.
 *
 * @param implied whether {@code Csv} finds the separator unaided
 */
record CsvLayout(char separator, boolean implied, FirstRows first, FirstRows.Start start) {
  private static final long PER_ROW = 1L << 32;

  /** By the separator under which the first rows fit the header best. */
  static CsvLayout of(CsvCells cells, Hints hints) throws IOException {
    List<Character> separators = cells.separators();
    CsvLayout best = null;
    for (char separator : separators) {
      CsvLayout own = under(separator, cells, hints);
      best = own != null && (best == null || own.score() > best.score()) ? own : best;
    }
    if (best == null) {
      throw new IOException("it holds no table");
    }
    CsvLayout spaced = best.width() == 1 && separators.size() > 1 ? under(' ', cells, hints) : null;
    return spaced != null && spaced.isPlainlyATable() ? spaced : best;
  }

  private static @Nullable CsvLayout under(char separator, CsvCells cells, Hints hints)
      throws IOException {
    FirstRows first = new FirstRows(cells.firstRows(separator));
    if (first.rows().isEmpty()) {
      return null;
    }
    FirstRows.Start start = first.start(hints.header);
    CsvCells.Row top = first.rows().get(0);
    // Without a header, Csv skips no titles; so what stands above data must name it.
    if ((!start.isHeader() || start.line() > FirstRows.SEARCHED) && start.line() > top.line()) {
      start = new FirstRows.Start(top, true);
    }
    boolean implied =
        start.isHeader()
            && hints.separator == null
            && separator != ' '
            && (start.row().cells().size() > 1 || separator == cells.separators().get(0));
    return new CsvLayout(separator, implied, first, start);
  }

  /** The other usual separators, but for a comma, that all of its first lines have. */
  String rivals() {
    return Stream.of(';', '\t', '|')
        .filter(
            other ->
                other != separator
                    && first.rows().stream()
                        .allMatch(row -> String.join("", row.cells()).indexOf(other) >= 0))
        .map(JavaText::literal)
        .collect(Collectors.joining(" and "));
  }

  int width() {
    return start.row().cells().size();
  }

  private List<CsvCells.Row> below() {
    return first.rows().stream().filter(row -> row.line() > start.line()).toList();
  }

  /** Whether each row has one cell more than the header, as R writes them. */
  boolean hasRowNames() {
    return start.isHeader()
        && width() > 1
        && !below().isEmpty()
        && below().stream().allMatch(row -> row.cells().size() == width() + 1)
        && below().stream().anyMatch(row -> FirstRows.extent(row) > width())
        && below().stream().map(row -> row.cells().get(0)).distinct().count() == below().size();
  }

  private long score() {
    List<CsvCells.Row> rows = below();
    long fitting =
        1
            + (hasRowNames()
                ? rows.size()
                : rows.stream()
                    .filter(
                        row ->
                            row.cells().size() >= FirstRows.extent(start.row())
                                && FirstRows.extent(row) <= width())
                    .count());
    if (width() == 1) {
      // Any text is one column, so that reading wins only where no other makes a table.
      return fitting == first.rows().size() ? 1 : 0;
    } else if (rows.isEmpty() && first.rows().size() > 2) {
      return 0;
    }
    long cut = 1 + rows.stream().filter(row -> row.cells().size() > 1).count();
    if (fitting * 3 > rows.size() + 1) {
      return fitting * PER_ROW + width();
    }
    return cut * 2 > rows.size() + 1 ? 1 + cut : 0;
  }

  /**
   * Any sentence has spaces, so these must cut every line alike, and give some numbers or dates.
   */
  private boolean isPlainlyATable() {
    return width() > 1
        && !below().isEmpty()
        && !start.row().cells().contains("")
        && below().stream().allMatch(row -> FirstRows.extent(row) == width())
        && below().stream().noneMatch(FirstRows::isAllText)
        && (start.isHeader() || below().size() > 1);
  }
}
