package dev.tenon.cli;

import dev.tenon.excel.internal.Area;
import dev.tenon.excel.internal.SheetCells;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.csv.CsvCells;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One pass over a sheet's rows, which tells the table from the notes and totals below it. */
final class SheetScan implements SheetCells.RowVisitor {
  private static final int MAX_FOOTER_ROWS = 20;
  private static final int MAX_UNREADABLE_WORDS = 20;
  private static final Pattern TOTAL = Pattern.compile("(?i)\\s*(grand )?(totals?|sum):?\\s*");

  private final Hints hints;
  private final FirstRows.Start start;
  private final Table table;
  private final int left;
  private final boolean byPosition;
  private final boolean rangeHasEnd;
  private final Map<String, String> known;
  private final Map<String, String> unreadable = new LinkedHashMap<>();
  private final Map<Integer, String> rounded = new TreeMap<>();
  private final TreeMap<Integer, List<SheetCells.Filled>> footer = new TreeMap<>();
  private final List<String> refused = new ArrayList<>();
  private int lastRow;
  private long rows;
  private boolean cellsBeside;

  /** Takes the texts that no type can read, each with the reason, to be read as absent. */
  SheetScan(FirstRows first, @Nullable Area range, Hints hints, Map<String, String> known)
      throws IOException {
    this.hints = hints;
    this.known = known;
    start = first.start(hints.header);
    rangeHasEnd = range != null && range.lastRow() < Area.parse("A1").lastRow();
    List<String> missing = new ArrayList<>(hints.missing);
    missing.addAll(known.keySet());
    table = new Table(ValueStyle.TABLE, hints, missing);
    List<CsvCells.Row> spanning =
        start.isHeader()
            ? List.of(start.row())
            : first.rows().stream().filter(row -> row.line() >= start.line()).toList();
    List<String> header = start.row().cells();
    List<String> names = header.stream().filter(name -> !name.isEmpty()).toList();
    byPosition = !start.isHeader() || Set.copyOf(names).size() < names.size();
    left = byPosition ? spanning.stream().mapToInt(SheetScan::indent).min().orElse(0) : 0;
    int right = spanning.stream().mapToInt(FirstRows::extent).max().orElse(0);
    for (int column = left; column < right; column++) {
      String name = start.isHeader() ? header.get(column) : "";
      // Fields that bind by position need names that differ, but not the header's own.
      boolean repeated = !name.isEmpty() && header.indexOf(name) < column;
      String number = String.valueOf(column - left + 1);
      table.addColumn(
          !byPosition
              ? name
              : name.isEmpty() ? "column" + number : repeated ? name + " column " + number : name);
    }
    lastRow = start.isHeader() ? start.line() : start.line() - 1;
  }

  private static int indent(CsvCells.Row row) {
    return (int) row.cells().stream().takeWhile(String::isEmpty).count();
  }

  Map<String, String> unreadable() {
    return unreadable;
  }

  @Override
  public boolean visit(int row, List<SheetCells.Filled> all) {
    if (row <= lastRow) {
      return true;
    }
    List<SheetCells.Filled> cells =
        all.stream().filter(c -> c.column() >= left && c.column() < left + table.width()).toList();
    cellsBeside |= cells.size() < all.size();
    if (!cells.isEmpty()) {
      footer.put(row, cells);
      if (rangeHasEnd || !mayBeFooter(cells) || footer.size() > MAX_FOOTER_ROWS) {
        addHeldRows();
      }
    }
    return true;
  }

  private boolean mayBeFooter(List<SheetCells.Filled> cells) {
    boolean note =
        cells.size() * 2 <= table.width() && cells.stream().noneMatch(SheetCells.Filled::stored);
    return rows > 0 && (note || isTotal(cells));
  }

  private static boolean isTotal(List<SheetCells.Filled> cells) {
    return cells.size() > 1 && TOTAL.matcher(cells.get(0).text()).matches();
  }

  private void addHeldRows() {
    footer.forEach(this::add);
    footer.clear();
  }

  private void add(int row, List<SheetCells.Filled> cells) {
    lastRow = row;
    rows++;
    int next = 0;
    for (int column = 0; column < table.width(); column++) {
      if (next < cells.size() && cells.get(next).column() == left + column) {
        add(row, column, cells.get(next++));
      } else {
        table.add(column, "", false);
      }
    }
  }

  private void add(int row, int column, SheetCells.Filled cell) {
    String text = cell.text();
    if (cell.refusal() != null && !known.containsKey(text) && !hints.missing.contains(text)) {
      String why =
          "%s in cell %s %s"
              .formatted(
                  JavaText.literal(text), SheetCells.cellName(cell.column(), row), cell.refusal());
      if (!cell.decimal()) {
        if (known.isEmpty() && unreadable.size() < MAX_UNREADABLE_WORDS) {
          unreadable.putIfAbsent(text, why);
        } else if (refused.size() < MAX_UNREADABLE_WORDS) {
          refused.add(why);
        }
        return;
      }
      rounded.putIfAbsent(column, why);
      table.column(column).values.keep(type -> type.isNumber() && !type.isWhole());
    }
    table.add(column, text, cell.stored());
  }

  /** Sparse last rows are data, unless they stand apart, sum up, or put words among numbers. */
  private boolean hasFooter() {
    return !footer.isEmpty()
        && (footer.firstKey() > lastRow + 1
            || footer.values().stream().anyMatch(SheetScan::isTotal)
            || footer.values().stream().flatMap(List::stream).anyMatch(this::isOutOfPlace));
  }

  private boolean isOutOfPlace(SheetCells.Filled cell) {
    return table.column(cell.column() - left).values.isTyped()
        && cell.text().chars().noneMatch(Character::isDigit)
        && !Column.mayMeanMissing(cell.text());
  }

  Shape.Struct conclude(Findings findings) throws IOException {
    boolean cutShort = hasFooter();
    if (cutShort) {
      findings.note(
          "The rows from "
              + footer.firstKey()
              + " on look like notes or totals, and are left out. --range overrules that.");
    } else {
      addHeldRows();
    }
    describeRange(cutShort, findings);
    if (cellsBeside) {
      findings.note("Cells beside the table have no column name, and are left out.");
    }
    known
        .values()
        .forEach(why -> findings.note(why + ", so every cell with that text is read as absent."));
    refused.forEach(findings::badRow);
    rounded.forEach(
        (column, why) -> {
          if (!table.column(column).values.isTyped()) {
            findings.badRow(why);
          }
        });
    findings.countRows(rows);
    return table.conclude(byPosition, findings);
  }

  private void describeRange(boolean cutShort, Findings findings) {
    if (byPosition
        || cutShort
        || (hints.range == null && start.line() > 1 && hints.header != null)) {
      int top = byPosition && start.isHeader() ? start.line() + 1 : start.line();
      String corner = SheetCells.cellName(byPosition ? left : indent(start.row()), top);
      String end = SheetCells.cellName(left + table.width() - 1, Math.max(top, lastRow));
      findings.option(
          "range",
          JavaText.literal(
              corner + ":" + (cutShort || rangeHasEnd ? end : end.replaceAll("[0-9]", ""))));
    } else if (hints.range != null) {
      findings.option("range", JavaText.literal(hints.range));
    }
    if (byPosition) {
      findings.option("noHeader");
      if (start.isHeader()) {
        findings.note("A name stands twice in the header, so the columns are read by position.");
      } else if (hints.header == null) {
        findings.note(
            "Its first row looks like data. If it is a header, say --header " + start.line() + ".");
      }
    }
  }
}
