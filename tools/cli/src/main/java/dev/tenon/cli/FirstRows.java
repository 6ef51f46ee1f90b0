package dev.tenon.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.NumberText;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.csv.CsvCells;
import dev.tenon.io.internal.table.Binding;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A table's first rows that show something, in which to find the header below any titles. */
final class FirstRows {
  /** As many as Tenon searches for a header. */
  static final int SEARCHED = Binding.SEARCHED_LINES;

  private static final List<Candidate> CANDIDATES = Candidate.all(ValueStyle.TABLE);
  private static final Pattern YEAR = Pattern.compile("(19|20)[0-9]{2}");

  private final List<CsvCells.Row> rows;

  private enum Kind {
    NONE,
    TEXT,
    NUMBER,
    OTHER_VALUE
  }

  /** Where a table starts, and whether it does so with a header. */
  record Start(CsvCells.Row row, boolean isHeader) {
    int line() {
      return (int) row.line();
    }
  }

  FirstRows(List<CsvCells.Row> rows) {
    this.rows = rows.stream().filter(row -> filled(row) > 0).toList();
  }

  List<CsvCells.Row> rows() {
    return rows;
  }

  /** The start, as the user gave it or else as it looks. */
  Start start(@Nullable Integer header) throws IOException {
    if (rows.isEmpty()) {
      throw new IOException("it holds no table");
    }
    if (header == null) {
      int index = likeliest();
      if (!looksLikeData(index)) {
        return new Start(rows.get(index), true);
      }
      // A header in which many columns have no name looks like a title, until data follows it.
      CsvCells.Row above = rows.get(Math.max(0, index - 1));
      boolean names = isAllText(above) && filled(above) > 1;
      return new Start(names ? above : rows.get(index), names);
    }
    if (header == 0) {
      return new Start(rows.get(0), false);
    }
    return rows.stream()
        .limit(SEARCHED)
        .filter(row -> row.line() == header)
        .map(row -> new Start(row, true))
        .findFirst()
        .orElseThrow(
            () ->
                new IOException(
                    "--header "
                        + header
                        + " is not one of its first "
                        + SEARCHED
                        + " filled rows"));
  }

  private int likeliest() {
    int usual = commonest(FirstRows::filled);
    int first = 0;
    while (filled(rows.get(first)) * 2 <= usual) {
      first++;
    }
    // A title may fill several cells, but then a fuller row of names follows it.
    CsvCells.Row title = rows.get(first);
    boolean doubtful = !isAllText(title) || extent(title) < commonest(FirstRows::extent);
    int width = commonest(row -> row.cells().size());
    for (int next = first + 1;
        title.cells().size() > width && next < Math.min(rows.size() - 1, SEARCHED);
        next++) {
      // Commas in a title make it wider than the table.
      CsvCells.Row row = rows.get(next);
      if (row.cells().size() == width) {
        if (filled(row) == width && isAllText(row) && !isAllText(rows.get(next + 1))) {
          return next;
        }
        break;
      }
    }
    for (int next = first + 1; next < Math.min(rows.size() - 1, SEARCHED); next++) {
      CsvCells.Row row = rows.get(next);
      if (filled(row) > filled(title)) {
        boolean names = isAllText(row) && row.cells().stream().noneMatch(Column::mayMeanMissing);
        return names && (doubtful || !isAllText(rows.get(next + 1))) ? next : first;
      }
    }
    return first;
  }

  /** It has a number or a date, and in each column the same kind of thing as the row below. */
  private boolean looksLikeData(int index) {
    List<String> cells = rows.get(index).cells();
    List<String> below = rows.get(Math.min(index + 1, rows.size() - 1)).cells();
    boolean value = false;
    for (int column = 0; column < cells.size(); column++) {
      Kind kind = kind(cells.get(column));
      Kind kindBelow = column < below.size() ? kind(below.get(column)) : Kind.NONE;
      if (kind != Kind.NONE && kindBelow != Kind.NONE && kind != kindBelow) {
        return false;
      }
      value |= isValue(kind) && !YEAR.matcher(Names.trim(cells.get(column))).matches();
    }
    return value;
  }

  /** The commonest measure of the rows, the greater of equals. Lone cells count only if all are. */
  int commonest(ToIntFunction<CsvCells.Row> measure) {
    return rows.stream()
        .map(measure::applyAsInt)
        .filter(size -> size > 1)
        .collect(groupingBy(size -> size, counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .orElse(1);
  }

  private static int filled(CsvCells.Row row) {
    return (int) row.cells().stream().filter(cell -> !Names.trim(cell).isEmpty()).count();
  }

  /** How many cells a row has, but for empty ones at its end. */
  static int extent(CsvCells.Row row) {
    int extent = row.cells().size();
    // Also blank is the Ctrl-Z that ends a DOS file.
    while (extent > 0 && row.cells().get(extent - 1).trim().isEmpty()) {
      extent--;
    }
    return extent;
  }

  static boolean isAllText(CsvCells.Row row) {
    return row.cells().stream().map(FirstRows::kind).noneMatch(FirstRows::isValue);
  }

  static boolean isValue(String cell) {
    return isValue(kind(cell));
  }

  private static boolean isValue(Kind kind) {
    return kind == Kind.NUMBER || kind == Kind.OTHER_VALUE;
  }

  private static Kind kind(String cell) {
    String text = Names.trim(cell);
    if (text.isEmpty() || Column.mayMeanMissing(text)) {
      return Kind.NONE;
    }
    // Only with a digit, as "y", "no" and "inf" are also names.
    if (text.chars().noneMatch(Character::isDigit)) {
      return Kind.TEXT;
    }
    return CANDIDATES.stream()
        .filter(candidate -> candidate.takes(text))
        .findFirst()
        .map(candidate -> candidate.isNumber() ? Kind.NUMBER : Kind.OTHER_VALUE)
        .orElseGet(() -> NumberText.unitOf(text).isEmpty() ? Kind.TEXT : Kind.NUMBER);
  }
}
