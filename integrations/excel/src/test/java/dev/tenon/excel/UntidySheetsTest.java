package dev.tenon.excel;

import static dev.tenon.excel.Book.number;
import static dev.tenon.excel.Book.row;
import static dev.tenon.excel.Book.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Problem;
import dev.tenon.annotations.Schema;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Rows that are no data, and cells that show more than they hold. */
class UntidySheetsTest {
  @Schema
  record Sale(String area, Optional<Integer> sum) {}

  record Point(int x, int y) {}

  @Schema
  record Move(Point from, Point to) {}

  @Schema
  record Lap(LocalDate day, Duration took) {}

  private static final Excel<Sale> SALES = Excel.of(UntidySheetsTest_SaleSchema.INSTANCE);
  private static final String EMPTY = "<c/>";

  private static String header(int row) {
    return row(row, text("Area"), text("Sum"));
  }

  private static Sale sale(String area, int sum) {
    return new Sale(area, Optional.of(sum));
  }

  private static List<String> told(Read<?> read) {
    return read.problems().stream().map(problem -> problem.code() + " " + problem.line()).toList();
  }

  @Test
  void mergedCellsAreFilledOrWarnedOf() {
    Book book =
        Book.of(
                header(1),
                row(2, text("East"), number(1)),
                row(3, EMPTY, number(2)),
                row(4, text("West"), number(3)))
            .edited(
                xml ->
                    xml.replace(
                        "</sheetData>",
                        "</sheetData><mergeCells><mergeCell ref='A2:A3'/><mergeCell ref='B4:C5'/></mergeCells>"));
    Read<Sale> plain = Read.of(SALES.read(book.open()));
    assertThat(plain.problems())
        .extracting(Problem::message)
        .singleElement()
        .asString()
        .contains("Data!A2:A3 are merged, and", "fillMerged()");
    assertThat(Read.of(SALES.fillMerged().read(book.open())))
        .isEqualTo(
            new Read<>(List.of(sale("East", 1), sale("East", 2), sale("West", 3)), List.of()));
  }

  @Test
  void aDeclaredRowOfTotalsIsLeftOut() {
    Book book =
        Book.of(header(1), row(2, text("East"), number(1)), row(3, text("All"), number(1)))
            .part(
                "xl/worksheets/_rels/s1.xml.rels",
                "<Relationships><Relationship Id='t' Type='x/table' Target='../tables/t.xml'/></Relationships>")
            .part("xl/tables/t.xml", "<table ref='A1:B3' totalsRowCount='1'/>");
    assertThat(SALES.read(book.open()).toList()).containsExactly(sale("East", 1));
  }

  @Test
  void rowsAtEitherEndMayBeSkippedAndARepeatedHeaderIs() {
    Book book =
        Book.of(
            header(1),
            row(2),
            row(3, EMPTY, text("EUR")),
            row(4, text("East"), number(1)),
            header(5),
            row(6, text("West"), number(2)),
            row(7, text("All"), number(3)),
            row(8, text(" ")));
    Read<Sale> read = Read.of(SALES.skipAfterHeader(1).skipLast(1).read(book.open()));
    assertThat(read.rows()).containsExactly(sale("East", 1), sale("West", 2));
    assertThat(told(read)).containsExactly("repeated-header 5");
  }

  @Test
  void aFormulaWithNoResultIsWarnedOfOnce() {
    String formula = "<c><f>C2*2</f><v/></c>";
    Read<Sale> read =
        Read.of(
            SALES.read(
                Book.of(
                        header(1),
                        row(2, text("a"), formula),
                        row(3, "<c t='str'><f>D3</f><v/></c>", formula))
                    .open()));
    assertThat(read.rows()).containsExactly(new Sale("a", Optional.empty()));
    assertThat(read.problems())
        .extracting(Problem::message)
        .singleElement()
        .asString()
        .contains("\"=C2*2\" in cell Data!B2");
  }

  @Test
  void aHeaderOfTwoRowsNamesNestedRecords() {
    Book book =
        Book.of(
            row(1, text("From"), EMPTY, text("To")),
            row(2, text("x"), text("y"), text("x"), text("y")),
            row(3, number(1), number(2), number(3), number(4)));
    assertThat(Excel.of(UntidySheetsTest_MoveSchema.INSTANCE).read(book.open()).toList())
        .containsExactly(new Move(new Point(1, 2), new Point(3, 4)));
  }

  @Test
  void aDateIsNoDurationNorTheReverse() {
    String date = "<c s='1'><v>44259</v></c>";
    String elapsed = "<c s='3'><v>100.5</v></c>";
    Book book =
        Book.of(
            row(1, text("day"), text("took")),
            row(2, date, elapsed),
            row(3, date, date),
            row(4, elapsed, elapsed));
    Read<Lap> read = Read.of(Excel.of(UntidySheetsTest_LapSchema.INSTANCE).read(book.open()));
    assertThat(read.rows())
        .containsExactly(new Lap(LocalDate.of(2021, 3, 4), Duration.ofHours(2412)));
    assertThat(told(read)).containsExactly("bad-value 3", "bad-value 4");
  }

  @Test
  void aWebPageIsCalledSo() {
    assertThatThrownBy(
            () -> SALES.read(new ByteArrayInputStream("\n<html><table>".getBytes(UTF_8))).toList())
        .hasMessageContaining("web page");
  }
}
