package dev.tenon.internal.report;

import dev.tenon.spi.Casts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cells in aligned columns, for a terminal. Numbers stand to the right. */
public final class TextTable {
  private static final int WIDEST_CELL = 40;

  /** The letters that a terminal gives two columns, and the marks that it gives none. */
  private static final Pattern WIDE =
      Pattern.compile(
          "[\\p{IsHan}\\p{IsHangul}\\x{3000}-\\x{30FF}\\x{FF01}-\\x{FF60}\\x{1F300}-\\x{1FAFF}]");

  private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");

  private final Map<String, List<String>> columns = new LinkedHashMap<>();
  private final Set<String> numbers = new HashSet<>();

  /** Takes the cells of the next row by their columns' names, which are the same for every row. */
  public BiConsumer<String, @Nullable Object> newRow() {
    return (name, value) -> {
      columns.computeIfAbsent(name, unused -> new ArrayList<>()).add(textOf(value));
      if (value instanceof Number) {
        numbers.add(name);
      }
    };
  }

  /** No value can break a line, or give a terminal a command. */
  private static String textOf(@Nullable Object value) {
    String text =
        Casts.toText(value == null ? "null" : value)
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\t", "\\t")
            .replaceAll("\\p{Cc}", "?");
    return text.codePointCount(0, text.length()) <= WIDEST_CELL
        ? text
        : text.substring(0, text.offsetByCodePoints(0, WIDEST_CELL - 3)) + "...";
  }

  public List<String> lines() {
    List<StringJoiner> lines = new ArrayList<>();
    columns.forEach(
        (name, values) -> {
          List<String> cells = new ArrayList<>(values);
          cells.add(0, name);
          int width = cells.stream().mapToInt(TextTable::widthOf).max().orElseThrow();
          cells.add(1, "-".repeat(width));
          for (int i = 0; i < cells.size(); i++) {
            if (i == lines.size()) {
              lines.add(new StringJoiner("  "));
            }
            String space = " ".repeat(width - widthOf(cells.get(i)));
            lines.get(i).add(numbers.contains(name) ? space + cells.get(i) : cells.get(i) + space);
          }
        });
    return lines.stream().map(line -> line.toString().stripTrailing()).toList();
  }

  private static int widthOf(String text) {
    return (int)
        (text.codePoints().count()
            + WIDE.matcher(text).results().count()
            - NO_WIDTH.matcher(text).results().count());
  }
}
