package dev.tenon.excel;

import static dev.tenon.excel.Book.number;
import static dev.tenon.excel.Book.row;
import static dev.tenon.excel.Book.text;
import static dev.tenon.excel.Member.ANN;
import static dev.tenon.excel.Member.CELLS;
import static dev.tenon.excel.Member.EXCEL;
import static dev.tenon.excel.Member.HEADER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingTheTableTest {
  private static final String STYLED = "<c s='1'/>";

  @Schema
  record Sparse(Integer a, Integer b, Integer c) {}

  @Test
  void onlyRealRowsAreReadAndKeepTheirNumbers() {
    Book book =
        new Book()
            .sheet(
                "name='Q1 list'",
                row(2, text("Members")),
                row(70, STYLED, text("AGE"), STYLED, text("Name")),
                row(71, STYLED, STYLED, text(" "), "<c t='str'><f>X()</f><v></v></c>"),
                row(
                    73,
                    "<c r='B73'><v>31</v></c><c t='e'><v>#REF!</v></c>",
                    text("Ann"),
                    text("a note")),
                row(74, "<c r='F74'><v>1</v></c>"),
                row(90, "<c r='D90' t='str'><v>Bo</v></c>"));
    Read<Member> read = Read.of(EXCEL.read(book.open()));

    assertThat(read.rows()).containsExactly(ANN);
    assertThat(read.problems())
        .singleElement()
        .asString()
        .startsWith("stream:90: [missing-value] age: \"\" in cell 'Q1 list'!B90 ");
  }

  @Test
  void rowsNeedNoNumbersAndElementsMayHavePrefixes() {
    Book book =
        Book.of("<row>" + HEADER + "</row><row/><row>" + CELLS + "</row>")
            .edited(
                xml ->
                    xml.startsWith("<worksheet")
                        ? xml.replaceAll("<(/?)", "<$1x:").replace("xmlns=", "xmlns:x=")
                        : xml);

    assertThat(EXCEL.read(book.open()).toList()).containsExactly(ANN);
  }

  @Test
  void strictWorkbooksAreRead() {
    Book book =
        Book.of(row(1, HEADER), row(2, "<c t='s'><v>0</v></c>", number(31)))
            .shared("<si><t>Ann</t></si>")
            .edited(
                xml ->
                    xml.replaceAll(
                        "schemas.openxmlformats.org/(officeDocument|spreadsheetml)/2006",
                        "purl.oclc.org/ooxml/$1"));

    assertThat(EXCEL.read(book.open()).toList()).containsExactly(ANN);
  }

  @Test
  void theFirstVisibleSheetIsReadUnlessOneIsNamed() {
    Book book =
        new Book()
            .sheet("name='Old' state='hidden'", row(1, HEADER), row(2, text("Bo"), text("x")))
            .sheet("name='New'", row(1, HEADER), row(2, CELLS));

    assertThat(EXCEL.read(book.open()).toList()).containsExactly(ANN);
    assertThat(Read.of(EXCEL.sheet("old").read(book.open())).problems())
        .singleElement()
        .asString()
        .contains("stream[old]:2", "Old!B2");
    assertThatThrownBy(EXCEL.sheet("Next").read(book.open())::toList)
        .hasMessage("stream: there is no sheet \"Next\"; the sheets are \"Old\", \"New\"");
  }

  @Test
  void aCoverSheetIsPassedOverIfOnlyOneTableFits() {
    Book book = Book.of(row(1, text("Read me"))).sheet("name='May'", row(1, HEADER), row(2, CELLS));
    assertThat(EXCEL.read(book.open()).toList()).containsExactly(ANN);

    book.sheet("name='June'", row(1, HEADER));
    assertThatThrownBy(EXCEL.read(book.open())::toList).hasMessageContaining("sheet(...)");
  }

  @Test
  void aMissingColumnIsAnErrorThatNamesTheSheets() {
    Book book =
        Book.of(row(1, text("Members")), row(3, STYLED, text("name"), text("agee")))
            .sheet("name='Empty'")
            .sheet("name='Old'", row(1, HEADER));

    assertThatThrownBy(() -> Read.of(EXCEL.read(book.open())))
        .isExactlyInstanceOf(TenonException.class)
        .hasMessageContainingAll(
            "stream:3: in sheet \"Data\", no column for \"age\" (is it \"agee\"?",
            "sheet(...) chooses among \"Data\", \"Empty\"");
    assertThatThrownBy(EXCEL.sheet("Empty").read(book.open())::toList)
        .hasMessageContaining("there is no header");
  }

  @ParameterizedTest
  @ValueSource(strings = {"C2:D3", "$c$2:$d$3", "C1:E4"})
  void aRangeKeepsOtherCellsOut(String range) {
    Book book =
        Book.of(
            row(2, HEADER, HEADER),
            row(3, text("Bo"), number(1), CELLS),
            row(5, STYLED, STYLED, text("Total")));

    assertThat(EXCEL.range(range).read(book.open()).toList()).containsExactly(ANN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"C2:D", "C:D", "C2"})
  void aRangeMayBeOpen(String range) {
    Book book = Book.of(row(2, HEADER, HEADER), row(1_048_576, text("Bo"), number(1), CELLS));

    assertThat(EXCEL.range(range).read(book.open()).toList()).containsExactly(ANN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "5", "B2:A3", "A3:B2", "A0:B2", "A1:XFE2", "A1:B1048577", "Data!A1:B2"})
  void aSenselessRangeIsRefusedAtOnce(String range) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EXCEL.range(range))
        .withMessageContaining("A5:F15");
  }

  @Test
  void withoutAHeaderTheTableStartsAtItsFirstColumn() {
    Book book = Book.of(row(2, STYLED, CELLS), row(3, STYLED, CELLS, text("note")));
    Read<Member> read = Read.of(EXCEL.noHeader().read(book.open()));

    assertThat(read.rows()).containsExactly(ANN);
    assertThat(read.problems())
        .singleElement()
        .asString()
        .contains("long-row", "Data!D3", "range(...)");
    assertThat(EXCEL.noHeader().range("B:C").read(book.open()).toList()).containsExactly(ANN, ANN);
    assertThatThrownBy(EXCEL.noHeader().range("B:B").read(book.open())::toList)
        .hasMessageContaining("too narrow");
  }

  @Test
  void withoutAHeaderEmptyColumnsShiftNothing() {
    Excel<Sparse> sparse = Excel.of(FindingTheTableTest_SparseSchema.INSTANCE).noHeader();

    assertThat(sparse.read(Book.of(row(1, STYLED, number(2))).open()).toList())
        .containsExactly(new Sparse(null, 2, null));
    assertThatThrownBy(sparse.read(Book.of(row(1, "<c r='E1'><v>2</v></c>")).open())::toList)
        .hasMessageContaining("range(...)");
  }

  @Test
  void aFolderIsItsWorkbooksButNotExcelsLockFiles(@TempDir Path folder) throws IOException {
    Files.write(folder.resolve("a.xlsx"), Book.of(row(1, HEADER), row(2, CELLS)).bytes());
    Files.write(
        folder.resolve("b.xlsx"),
        Book.of(row(1, text("age"), text("name")), row(2, number(1), text("Bo"))).bytes());
    Files.writeString(folder.resolve("~$a.xlsx"), "Ann has it open");

    assertThat(EXCEL.read(folder.toUri()).toList()).containsExactly(ANN, new Member("Bo", 1));
  }
}
