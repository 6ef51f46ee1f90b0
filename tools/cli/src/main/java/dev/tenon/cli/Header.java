package dev.tenon.cli;

import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.csv.CsvCells;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The names of a table's columns.
 *
 * @param groups for each column, the upper name in a header of two rows, or nothing
 * @param rows the header as it stands in the file
 */
record Header(List<String> groups, List<String> names, List<CsvCells.Row> rows) {
  /** Of the row at which a table starts, together with the one above it if the names need that. */
  static Header at(CsvCells.Row start, FirstRows first) {
    int index = first.rows().indexOf(start);
    CsvCells.Row above = first.rows().get(Math.max(0, index - 1));
    Header ofTwo = above.line() + 1 == start.line() ? ofTwoRows(above, start) : null;
    return ofTwo != null && ofTwo.needsBothRows() ? ofTwo : named(start.cells(), List.of(start));
  }

  static Header named(List<String> names, List<CsvCells.Row> rows) {
    return new Header(Collections.nCopies(names.size(), ""), names, rows);
  }

  static Header numbered(int width) {
    return named(
        IntStream.rangeClosed(1, width).mapToObj(number -> "column" + number).toList(), List.of());
  }

  private static Header ofTwoRows(CsvCells.Row upper, CsvCells.Row lower) {
    List<String> groups = new ArrayList<>();
    List<String> names = new ArrayList<>();
    String group = "";
    for (int column = 0; column < Math.max(upper.cells().size(), lower.cells().size()); column++) {
      String above = cell(upper, column);
      String own = cell(lower, column);
      group = above.isBlank() ? group : above;
      groups.add(own.isBlank() ? "" : group);
      names.add(own.isBlank() ? above : own);
    }
    return new Header(groups, names, List.of(upper, lower));
  }

  private static String cell(CsvCells.Row row, int column) {
    return column < row.cells().size() ? row.cells().get(column) : "";
  }

  /** The lower names repeat, or some column has only an upper one; and together they all differ. */
  private boolean needsBothRows() {
    List<Integer> named =
        IntStream.range(0, width()).filter(column -> !names.get(column).isBlank()).boxed().toList();
    List<String> lower =
        named.stream().map(column -> Names.loose(cell(rows.get(1), column))).toList();
    long paths =
        named.stream()
            .map(column -> Names.loose(groups.get(column) + names.get(column)))
            .distinct()
            .count();
    boolean isGrouped =
        groups.stream()
            .anyMatch(group -> !group.isEmpty() && Collections.frequency(groups, group) > 1);
    boolean hasGap =
        lower.contains("")
            && rows.get(0).cells().stream().filter(cell -> !cell.isBlank()).count() > 1;
    return isGrouped
        && paths == named.size()
        && (hasGap || Set.copyOf(lower).size() < lower.size());
  }

  int width() {
    return names.size();
  }

  /** How many cells a row must have. Nameless columns at the end may be left off. */
  int requiredWidth() {
    return FirstRows.extent(new CsvCells.Row(0, names));
  }

  boolean isRepeatedBy(List<String> cells) {
    List<String> bare = filled(cells);
    return bare.size() > 1 && rows.stream().anyMatch(row -> filled(row.cells()).equals(bare));
  }

  private static List<String> filled(List<String> cells) {
    return cells.stream().map(Names::trim).filter(cell -> !cell.isEmpty()).toList();
  }

  /** Tells of the lines above it, which no row comes from. */
  void noteSkipped(FirstRows first, String unit, String where, Findings findings) {
    if (rows.isEmpty()) {
      return;
    }
    long top = rows.get(0).line();
    List<String> above =
        first.rows().stream()
            .filter(row -> row.line() < top)
            .map(row -> String.valueOf(row.line()))
            .toList();
    if (!above.isEmpty()) {
      findings.note(
          "The header is taken to be %s %d%s. Above it, the filled %s %s skipped; --header chooses another."
              .formatted(
                  unit,
                  top,
                  where,
                  above.size() == 1 ? unit : unit + "s",
                  String.join(", ", above) + (above.size() == 1 ? " is" : " are")));
    }
    if (rows.size() > 1) {
      findings.note("The header has two rows, of which the upper names nested records.");
    }
  }
}
