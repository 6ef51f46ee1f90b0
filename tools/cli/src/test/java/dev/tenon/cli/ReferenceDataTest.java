package dev.tenon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.excel.internal.SheetCells;
import dev.tenon.io.internal.files.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every table among the outside files is read by the record that is printed for it. The folder
 * {@code untidy} is left to {@link UntidyTest}.
 */
@EnabledIfSystemProperty(named = "tenon.referenceData", matches = ".+")
class ReferenceDataTest {
  @TempDir Path scratch;

  private static Path data() {
    return Path.of(System.getProperty("tenon.referenceData"));
  }

  static List<Arguments> tables() throws IOException {
    List<Arguments> tables = new ArrayList<>();
    try (Stream<Path> files = Files.walk(data())) {
      for (Path file :
          files.filter(each -> !each.startsWith(data().resolve("untidy"))).sorted().toList()) {
        if (file.toString().endsWith(".xlsx")) {
          sheetsWithCells(file)
              .forEach(sheet -> tables.add(Arguments.of(file, List.of("--sheet", sheet))));
        } else if (file.toString().matches(".*\\.(csv|tsv|json|jsonl)")) {
          tables.add(Arguments.of(file, List.of()));
        }
      }
    }
    Path chinook = data().resolve("chinook/ChinookData.json");
    Pattern.compile("\"(\\w+)\"\\s*:\\s*\\[")
        .matcher(Files.readString(chinook))
        .results()
        .forEach(table -> tables.add(Arguments.of(chinook, List.of("--at", "/" + table.group(1)))));
    return tables;
  }

  private static List<String> sheetsWithCells(Path file) throws IOException {
    List<String> sheets = new ArrayList<>();
    try (SheetCells workbook = new SheetCells(Inputs.of(file).list().get(0))) {
      for (String sheet : workbook.visibleSheets()) {
        workbook.read(sheet, null, (row, cells) -> !sheets.add(sheet));
      }
    }
    return sheets;
  }

  @ParameterizedTest
  @MethodSource("tables")
  void theRecordCompilesAndReadsEveryRow(Path file, List<String> options) throws Exception {
    Run run = Run.of(file, options.toArray(String[]::new));

    assertThat(run.read(scratch)).hasSize(run.rowsInferred());
  }

  @Test
  void findsTheTableAmongTitlesAndNotes() throws Exception {
    Run run = Run.of(data().resolve("workbooks/deaths.xlsx"), "--sheet", "arts");

    assertThat(run.out())
        .contains(".sheet(\"arts\").skipLast(4)", "int age", "LocalDate dateOfBirth");
    assertThat(run.read(scratch)).hasSize(10);
  }

  @Test
  void findsMissingWordsAndCodes() {
    assertThat(Run.of(data().resolve("penguins/penguins.csv")).out())
        .contains(".missing(\"NA\")", "Optional<Integer> bodyMassG", "Optional<String> sex");
    assertThat(Run.of(data().resolve("tidyr/us_rent_income.csv")).out()).contains("String geoid");
  }
}
