package dev.tenon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options that untidy files need are proposed, and the printed line then gives their rows. */
class UntidyTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  /** The values of all rows, without their names. */
  private String values(Run run) throws Exception {
    return String.join(
        " / ",
        run.read(folder).stream().map(row -> row.replaceAll("\\w+=|\\w+\\[|]", "")).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          `k,n~a,"3.100"~b,"7,25"`                        | .decimalMark(',')    | a, 3100 / b, 7.25
          k,n~a,1~b,2~Sum,3~~Made by hand                 | .skipLast(2)         | a, 1 / b, 2
          k,n~a,1~b,2~c,4~,7                              | .skipLast(1)         | a, 1 / b, 2 / c, 4
          k,n~a,1~b,2~Total Oil,9                         | INSTANCE).read       | a, 1 / b, 2 / Total Oil, 9
          k,n~a,$1~b,$2~c,-$4~Card total,-$1             | .skipLast(1)         | a, 1 / b, 2 / c, -4
          k,n~a,<5~b,7~c,9                                | because of "<5"      | a, <5 / b, 7 / c, 9
          k,n,m~a,1,1~(1 row)                             | .skipLast(1)         | a, 1, 1
          `# by us~k,n~a,1~#b,2~c,3`                      | .comment('#')        | a, 1 / c, 3
          `k,n~#f00,1~#0f0,2`                             | INSTANCE).read       | #f00, 1 / #0f0, 2
          k,n,t~,kg,°C~a,1,2                              | .skipAfterHeader(1)  | a, 1, 2
          k,n~a,unknown~b,2                               | INSTANCE).read       | a, unknown / b, 2
          k,n~a,1~k,n~b,2                                 | stands again         | a, 1 / b, 2
          k,n~"a \\"b\\"",1~"c\\"",2                      | .escape('\\\\')      | a "b", 1 / c", 2
          k,n,m~a,1~b,2                                   | .allowShortRows()    | a, 1, Optional.empty / b, 2, Optional.empty
          n,m~a,1,2~b,3,4                                 | .rowNames()          | a, 1, 2 / b, 3, 4
          id,from,,to,~,x,y,x,y~a,1,2,3,4                 | From from            | a, 1, 2, 3, 4
          k n~a 1~b 2                                     | .separator(' ')      | a, 1 / b, 2
          full name~Ann Lee~Bo Ek                         | each is one cell     | Ann Lee / Bo Ek
          Run 7, 3 May, room 2~k,n~a,1~b,2                | filled line 1 is     | a, 1 / b, 2
          k,n~a,€5~b,-€2.50                               | .currency("€")       | a, 5 / b, -2.50
          k,n~a,€5~b,$2                                   | more than one unit   | a, €5 / b, $2
          k,n~a,5%~b,12%                                  | .percentages()       | a, 0.05 / b, 0.12
          k,d~a,3 août 2024~b,1 février 2023              | forLanguageTag("fr") | a, 2024-08-03 / b, 2023-02-01
          k,d~a,30/1/70~b,2/3/04                          | .twoDigitYearsFrom(  | a, 1970-01-30 / b, 2004-03-02
          k,v~a,1.2.10~b,3.11.12                          | String v             | a, 1.2.10 / b, 3.11.12
          k,d~a,30/01/2020                                | .dayFirst()          | a, 2020-01-30
          k,d~a,2020-07-01 10:00:00 CEST                  | HH:mm:ss z           | a, 2020-07-01T08:00:00Z
          k,d~a,2020-07-01 10:00:00 IST                   | zone("BST"           | a, 2020-07-01 10:00:00 IST
          due date,created_at,n~45355,1709296652,45355    | A guess              | 2024-03-04, 2024-03-01T12:37:32Z, 45355
          """)
  void inCsv(String lines, String printed, String values) throws Exception {
    Run run = Run.of(write("a.csv", lines.replace('~', '\n') + "\n"));
    assertThat(run.out()).contains(printed);
    assertThat(values(run)).isEqualTo(values);
  }

  @Test
  void aSecondTableIsNotTakenForRows() throws IOException {
    Run run = Run.of(write("a.csv", "k,n\na,1\nb,2\n\nplace,cost\nRome,3\nOslo,4\n"));
    assertThat(run.code()).isEqualTo(3);
    assertThat(run.err()).contains("line 5 seems to start another table");
  }

  @Test
  void noRowOfOneFileIsSkippedForTheTotalOfAnother() throws IOException {
    write("all/a.csv", "k,n\na,1\nTotal,1\n");
    write("all/b.csv", "k,n\nb,2\n");
    Run run = Run.of(folder.resolve("all"));
    assertThat(run.code()).isEqualTo(3);
    assertThat(run.out()).contains("INSTANCE).read(");
  }

  @Test
  void aLineThatWouldReadAnotherTableIsNoSuccess() throws IOException {
    Run run = Run.of(write("a.csv", "k,n\na,1\nb,2\n\nk,n,\nc,3,\n"), "--header", "5");
    assertThat(run.code()).isEqualTo(3);
    assertThat(run.err()).contains("finds another table");
  }

  @Test
  void aFolderGivesTheColumnsOfAllItsFilesAndItsKeys() throws Exception {
    write("sales/month=01/a.csv", "id\n1\n");
    write("sales/month=12/a.csv", "ID,note\n2,x\n");
    assertThat(values(Run.of(folder.resolve("sales"))))
        .isEqualTo("1, Optional.empty, 1 / 2, x, 12");
    write("sales/README.md", "About");
    Run run = Run.of(folder.resolve("sales"));
    assertThat(run.out()).contains(", \"**/*.csv\");", "left out: 1");
    assertThat(run.read(folder)).hasSize(2);
  }

  @EnabledIfSystemProperty(named = "tenon.referenceData", matches = ".+")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          backslash-quotes.csv   | 4 | Monitor 27"
          comments.csv           | 2 | B1, washer
          concatenated.json      | 2 | 2, b
          currency.csv           | 3 | -182.70
          date-footer.csv        | 3 | 2016-02-01
          date-serial.csv        | 1 | 2024-03-04
          day-first-unproved.csv | 2 | 2017-07-14
          dot-thousands.csv      | 3 | Desk, 1200
          end-marker.csv         | 2 | 2024-01-16
          epoch.jsonl            | 1 | 2024-03-01T12:37:32.087Z
          german-months.csv      | 3 | 2024-03-03, 7.00
          merged-cells.xlsx      | 5 | / North
          merged-header.xlsx     | 2 | ,
          old.xls                | 1 | ,
          one-or-many.jsonl      | 2 | [A, B
          r-row-names.csv        | 2 | second, 3, 4
          repeated-header.csv    | 3 | FR
          sheet-a-month.xlsx     | 3 | ,
          short-rows.csv         | 2 | Optional.empty
          spaces.txt             | 3 | Ale, 144, 0.43
          table-totals.xlsx      | 3 | ,
          title-with-commas.csv  | 6 | 4000.00, 98.70
          total-row.csv          | 3 | Taxi
          two-digit-year.csv     | 4 | 1963-09-04
          two-row-header.csv     | 2 | 1.5, 2.5, 3.5, 4.5
          two-tables.csv         | 3 | Cairo
          units-row.csv          | 2 | 2024-01-15T00:00, 1, 2.5
          unquoted.tsv           | 4 | "Wait" she said
          whole-doubles.parquet  | 3 | Optional.empty
          wide.csv               | 2 | ,
          """)
  void inOutsideFiles(String name, int rows, String value) throws Exception {
    Run run = Run.of(Path.of(System.getProperty("tenon.referenceData"), "untidy", name));
    String values = values(run);
    assertThat(values.split(" / ", -1)).as(run.out()).hasSize(rows);
    assertThat(values).contains(value);
  }

  @EnabledIfSystemProperty(named = "tenon.referenceData", matches = ".+")
  @Test
  void everyOutsideParquetFileIsReadByItsRecord() throws IOException {
    try (Stream<Path> files =
        Files.list(Path.of(System.getProperty("tenon.referenceData"), "parquet"))) {
      List<Run> runs =
          files.filter(file -> file.toString().endsWith(".parquet")).map(Run::of).toList();
      assertThat(runs).isNotEmpty().extracting(Run::err).containsOnly("");
    }
  }
}
