package dev.tenon.samples.staff;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Prints rows in aligned columns. */
final class TextTable<T> {
  private final List<T> rows;
  private final List<StringBuilder> lines = new ArrayList<>();

  /** A table of these rows, with no columns yet. */
  TextTable(List<T> rows) {
    this.rows = rows;
    for (int i = 0; i <= rows.size(); i++) {
      lines.add(new StringBuilder());
    }
  }

  /** Adds a column. */
  TextTable<T> column(String heading, Function<T, Object> value) {
    List<String> cells = new ArrayList<>(List.of(heading));
    rows.forEach(row -> cells.add(value.apply(row).toString()));
    int width = cells.stream().mapToInt(String::length).max().orElseThrow() + 2;
    for (int i = 0; i < cells.size(); i++) {
      lines.get(i).append(cells.get(i)).append(" ".repeat(width - cells.get(i).length()));
    }
    return this;
  }

  /** Prints the headings, the rows and an empty line. */
  void print(PrintStream out) {
    lines.forEach(line -> out.println(line.toString().stripTrailing()));
    out.println();
  }
}
