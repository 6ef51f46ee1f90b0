package dev.tenon.benchmarks.tables;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.io.Csv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
  @TempDir Path folder;

  @Test
  void isTheSameOnEveryRun() throws IOException {
    Table.H2O.write(folder.resolve("a.csv"), 100);
    Table.H2O.write(folder.resolve("b.csv"), 100);

    assertThat(folder.resolve("a.csv")).hasSameBinaryContentAs(folder.resolve("b.csv"));
  }

  @Test
  void hasTheColumnsOfTheH2oTable() throws IOException {
    Path file = folder.resolve("table.csv");
    Table.H2O.write(file, 5000);

    assertThat(Files.readAllLines(file).stream().skip(1))
        .hasSize(5000)
        .allMatch(line -> line.matches("(id\\d{3},){2}id\\d{10}(,\\d+){5},\\d+\\.\\d{6}"));
    List<Row> rows = Csv.of(RowSchema.INSTANCE).read(file).toList();
    assertThat(ends(rows, row -> Integer.parseInt(row.id1().substring(2)))).containsExactly(1, 100);
    assertThat(ends(rows, Row::id4)).containsExactly(1, 100);
    assertThat(ends(rows, row -> (row.id6() - 1) / 1000)).containsExactly(0, 49);
    assertThat(ends(rows, Row::v1)).containsExactly(1, 5);
    assertThat(ends(rows, Row::v2)).containsExactly(1, 15);
    assertThat(ends(rows, row -> (int) Math.round(row.v3()))).containsExactly(0, 100);
  }

  @Test
  void theSkewedTableIsUnlikeIt() throws IOException {
    Path file = folder.resolve("skewed.csv");
    Table.SKEWED.write(file, 5000);

    List<SparseRow> rows = Csv.of(SparseRowSchema.INSTANCE).read(file).toList();
    assertThat(rows)
        .hasSize(5000)
        .allMatch(row -> row.id3().length() > 30)
        .anyMatch(row -> row.id1().contains("é"))
        .anyMatch(row -> row.id2() == null)
        .anyMatch(row -> row.v3() == null);
    assertThat(rows.stream().map(row -> String.valueOf(row.id2())))
        .anyMatch(name -> name.contains(","))
        .anyMatch(name -> name.contains("\""))
        .anyMatch(name -> name.contains("\n"));
    Map<String, Long> uses = rows.stream().collect(groupingBy(SparseRow::id3, counting()));
    assertThat(uses).hasSizeGreaterThan(1000);
    assertThat(Collections.max(uses.values())).isGreaterThan(100);
  }

  private static List<Integer> ends(List<Row> rows, ToIntFunction<Row> column) {
    IntSummaryStatistics values = rows.stream().mapToInt(column).summaryStatistics();
    return List.of(values.getMin(), values.getMax());
  }
}
