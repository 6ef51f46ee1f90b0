package dev.tenon.cli;

import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.csv.CsvCells;
import dev.tenon.io.internal.table.Margins;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells the data of one file or sheet from its units, repeated headers, totals and closing notes.
 */
final class DataRows {
  private static final int MOST_CLOSING_ROWS = 20;
  private static final int SHORT_FOOTER = 6;
  private static final Pattern TOTAL =
      Pattern.compile(
          "(?iu)(grand |sub-?)?(totals?|totale|totaal|sum|summe|gesamt(summe)?|insgesamt|итого|合计|合計):?");
  private static final Pattern TOTAL_AMONG_WORDS =
      Pattern.compile("(?<!\\p{L})" + TOTAL.pattern() + "(?!\\p{L})");
  private static final Pattern UNIT =
      Pattern.compile("[(\\[].*[)\\]]|\\p{L}.{0,2}|\\p{Sc}|\\D{0,7}[%/°²³µ].{0,7}");
  private static final Pattern WORD = Pattern.compile("\\p{L}{3}|^[-=*_]{3}");

  private final Header header;
  private final List<Column> columns;
  private final String unit;
  private final String where;
  private final Findings findings;
  private final List<Row> closing = new ArrayList<>();
  private final double[] sumsBefore;
  private @Nullable Row first;
  private long lastLine;
  private long count;
  private boolean hasOtherTable;

  /**
   * A row that shows something.
   *
   * @param lines how many {@code skipLast} counts for it
   * @param take adds it to the table, or reports it
   */
  record Row(CsvCells.Row cells, int lines, boolean isRagged, Runnable take) {
    long line() {
      return cells.line();
    }

    String cell(int column) {
      return column < cells.cells().size() ? Names.trim(cells.cells().get(column)) : "";
    }

    List<String> filled() {
      return cells.cells().stream().map(Names::trim).filter(text -> !text.isEmpty()).toList();
    }
  }

  /** Its notes call a place by a unit, such as "line", and the words that say which file. */
  DataRows(Header header, List<Column> columns, String unit, String where, Findings findings) {
    this.header = header;
    this.columns = columns;
    this.unit = unit;
    this.where = where;
    this.findings = findings;
    sumsBefore = columns.stream().mapToDouble(column -> column.sum).toArray();
  }

  void add(Row row) {
    if (mayBeHeader(row) && header.isRepeatedBy(row.cells.cells())) {
      findings.note(
          "The header stands again among the rows" + where + ". That is left out, with a warning.");
    } else if (count == 0
        && first == null
        && !header.rows().isEmpty()
        && !row.isRagged
        && FirstRows.isAllText(row.cells)) {
      first = row;
      lastLine = row.line();
    } else {
      closing.add(row);
      if (closing.size() > MOST_CLOSING_ROWS || !mayClose(row)) {
        takeClosing();
      }
    }
  }

  private boolean mayBeHeader(Row row) {
    return header.rows().stream()
        .anyMatch(own -> Names.trim(own.cells().get(0)).equals(row.cell(0)));
  }

  private boolean mayClose(Row row) {
    if (count == 0 && first == null) {
      return false;
    }
    List<String> filled = row.filled();
    return row.isRagged
        || row.cell(0).isEmpty()
        || hasTotalLabel(row)
        || (filled.size() * 2 <= columns.size()
            && filled.stream().allMatch(text -> WORD.matcher(text).find()));
  }

  private void takeClosing() {
    for (Row row : closing) {
      if (!hasOtherTable && count > 0 && row.line() > lastLine + 1 && isOtherHeader(row)) {
        hasOtherTable = true;
        findings.flaw(
            unit
                + " "
                + row.line()
                + where
                + " seems to start another table, whose rows are read too. Put each in a file or a sheet of its own.");
      }
      row.take.run();
      lastLine = row.line() + row.lines - 1;
      count++;
    }
    closing.clear();
  }

  /** After a gap, it has only words, and those in most of the columns that had none. */
  private boolean isOtherHeader(Row row) {
    return FirstRows.isAllText(row.cells)
        && typed(column -> isOutOfPlace(row, column)) > 0
        && typed(column -> isOutOfPlace(row, column))
            == typed(column -> !row.cell(column).isEmpty());
  }

  private long typed(IntPredicate test) {
    return IntStream.range(0, columns.size())
        .filter(column -> columns.get(column).values.isTyped() && test.test(column))
        .count();
  }

  private boolean isOutOfPlace(Row row, int column) {
    String text = row.cell(column);
    return !text.isEmpty()
        && !Column.mayMeanMissing(text)
        && !columns.get(column).values.admits(text);
  }

  /** The rows to skip. All others have then been taken. */
  Margins finish(boolean mayHaveFooter) {
    List<Row> footer =
        closing.subList(mayHaveFooter ? startOfFooter() : closing.size(), closing.size());
    // So many rows below so few are the table itself.
    if (footer.size() > Math.max(SHORT_FOOTER, count + closing.size() - footer.size())) {
      footer = closing.subList(closing.size(), closing.size());
    }
    int last = footer.stream().mapToInt(Row::lines).sum();
    if (!footer.isEmpty()) {
      findings.note(
          "What follows from %s %d%s on, %s, looks like %s. skipLast leaves it out; remove that if it is data."
              .formatted(
                  unit,
                  footer.get(0).line(),
                  where,
                  JavaText.literal(shortened(footer.get(0))),
                  isTotal(footer.get(0)) ? "totals" : "a note"));
    }
    footer.clear();
    takeClosing();
    boolean hasUnits = first != null && isUnits(first);
    if (first != null && hasUnits) {
      findings.note(
          "What is in %s %d%s looks like units. skipAfterHeader leaves it out; remove that if it is data."
              .formatted(unit, first.line(), where));
    } else if (first != null) {
      first.take.run();
    }
    return new Margins(hasUnits ? 1 : 0, last);
  }

  private static String shortened(Row row) {
    return row.filled().stream().findFirst().orElse("").replaceFirst("(?s)(.{30}).{4,}", "$1...");
  }

  /** What can be skipped in each of two tables. */
  static Margins least(Margins one, Margins other) {
    return new Margins(
        Math.min(one.afterHeader(), other.afterHeader()), Math.min(one.last(), other.last()));
  }

  long lastLine() {
    return lastLine;
  }

  /** Sparse last rows are data, unless they stand apart, sum up, or put words among numbers. */
  private int startOfFooter() {
    long before = lastLine;
    int firstNote = closing.size();
    for (int i = 0; i < closing.size(); i++) {
      Row row = closing.get(i);
      boolean isSparse = row.isRagged || row.filled().size() * 2 <= columns.size();
      boolean hasWords = row.filled().stream().anyMatch(text -> WORD.matcher(text).find());
      boolean isLoneSentence =
          row.isRagged && row.cells.cells().size() == 1 && row.cell(0).contains(" ");
      if (isTotal(row) || (isSparse && hasWords && row.line() > before + 1)) {
        return i;
      }
      firstNote = isSparse && hasWords ? Math.min(firstNote, i) : closing.size();
      if (isSparse
          && hasWords
          && (isLoneSentence || typed(column -> isOutOfPlace(row, column)) > 0)) {
        return firstNote;
      }
      before = row.line() + row.lines - 1;
    }
    return closing.size();
  }

  private static boolean hasTotalLabel(Row row) {
    String label =
        row.cell(0).isEmpty() ? row.filled().stream().findFirst().orElse("") : row.cell(0);
    return TOTAL_AMONG_WORDS.matcher(label).find();
  }

  /** Its label says so; or that may, and a number is the sum of those above it. */
  private boolean isTotal(Row row) {
    List<String> filled = row.filled();
    if (filled.size() > 1
        && (TOTAL.matcher(filled.get(0)).matches()
            || (hasTotalLabel(row) && columns.get(0).values.isTyped() && isOutOfPlace(row, 0)))) {
      return true;
    }
    return count > 2
        && (hasTotalLabel(row)
            || (row.cell(0).isEmpty() && !columns.get(0).hasGaps() && !columns.get(0).isEmpty()))
        && typed(
                column ->
                    isSum(
                        Column.numberIn(row.cell(column)),
                        columns.get(column).sum - sumsBefore[column]))
            > 0;
  }

  private static boolean isSum(double stated, double sum) {
    return stated != 0 && Math.abs(stated - sum) <= Math.abs(sum) * 1e-9;
  }

  /** One word among numbers may as well be a value that is not known. */
  private boolean isUnits(Row row) {
    long strangers = typed(column -> isOutOfPlace(row, column));
    return strangers > 0
        && strangers
            == typed(
                column -> !row.cell(column).isEmpty() && !Column.mayMeanMissing(row.cell(column)))
        && (strangers
                == typed(
                    column -> isOutOfPlace(row, column) && UNIT.matcher(row.cell(column)).matches())
            || (strangers > 1 && row.filled().stream().distinct().count() > 2));
  }
}
