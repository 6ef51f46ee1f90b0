package dev.tenon.excel;

import static dev.tenon.excel.Book.number;
import static dev.tenon.excel.Book.row;
import static dev.tenon.excel.Book.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Csv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeveralSheetsTest {
  @Schema
  record Sale(String area, int sum) {}

  record Dated(Optional<String> month, String file, long row) {}

  @Transforms
  interface Months {
    @Steps(
        """
        add month = sourceSheet(), file = sourceFile(), row = sourceLine()
        keep month, file, row
        """)
    Rows<Dated> dated(Rows<Sale> sales);
  }

  private static final Excel<Sale> SALES = Excel.of(SeveralSheetsTest_SaleSchema.INSTANCE);

  @TempDir Path folder;

  private static Book months() {
    return new Book()
        .sheet("name='Jan'", row(1, text("Area"), text("Sum")), row(2, text("East"), number(1)))
        .sheet("name='Notes'", row(1, text("By the sales desk")))
        .sheet(
            "name='Old' state='hidden'",
            row(1, text("Area"), text("Sum")),
            row(2, text("Gone"), number(9)))
        .sheet("name='Feb'", row(2, text("Sum"), text("Area")), row(3, number(2), text("West")));
  }

  @Test
  void otherSheetsOfTheSameShapeAreWarnedOfOrRead() {
    assertThat(Read.of(SALES.read(months().open())).problems())
        .singleElement()
        .asString()
        .contains("[other-sheets]", "\"Feb\"", "sheets(\"*\")");
    assertThat(Read.of(SALES.sheet("Jan").read(months().open())).problems()).isEmpty();
    Read<Sale> all = Read.of(SALES.sheets("*").read(months().open()));
    assertThat(all.rows()).containsExactly(new Sale("East", 1), new Sale("West", 2));
    assertThat(all.problems()).singleElement().asString().contains("[skipped-sheets]", "\"Notes\"");
    assertThat(Read.of(SALES.sheets("{jan,f*}").read(months().open())))
        .isEqualTo(new Read<>(all.rows(), List.of()));
    assertThatThrownBy(() -> SALES.sheets("20*").read(months().open()).toList())
        .hasMessageContaining("no visible sheet matches");
  }

  @Test
  void stepsKnowTheSheet() throws IOException {
    Path file = Files.write(folder.resolve("year.xlsx"), months().bytes());
    Months months = new SeveralSheetsTest_MonthsImpl();
    Dated first = new Dated(Optional.of("Jan"), "year.xlsx", 2);
    assertThat(Read.of(months.dated(SALES.sheets("???").read(file))).rows())
        .containsExactly(first, new Dated(Optional.of("Feb"), "year.xlsx", 3));
    assertThat(Read.of(months.dated(SALES.read(file))).rows()).containsExactly(first);
  }

  @Test
  void sinksForOnePathMakeOneWorkbook() {
    Path file = folder.resolve("out.xlsx");
    Rows<Sale> sales = Rows.of(List.of(new Sale("East", 1), new Sale("West", 20)));
    sales.writeTo(
        Sink.split(
            sale -> sale.sum() > 9,
            SALES.sheet("Large").write(file),
            SALES.sheet("Small").write(folder.resolve("./out.xlsx"))));
    assertThatThrownBy(
            () ->
                sales.writeTo(Sink.all(SALES.sheet("a").write(file), SALES.sheet("A").write(file))))
        .hasMessageContaining("also writes its sheet");
    assertThat(SALES.sheets("*").read(file).toList())
        .containsExactly(new Sale("West", 20), new Sale("East", 1));
    assertThat(folder.toFile().list()).containsExactly("out.xlsx");
  }

  @Test
  void aBadRowIsShownAndKeptAsCsv() throws IOException {
    Book book =
        Book.of(row(2, text("Area"), text("Sum"), text("Note")), row(3, text("a, b"), text("x")));
    assertThat(Read.of(SALES.read(book.open())).problems())
        .extracting(Problem::raw)
        .containsExactly("\"a, b\",x,");
    Path file = folder.resolve("rejects.csv");
    assertThat(Engine.local().rejectsTo(file).toList(SALES.read(book.open()))).isEmpty();
    Files.writeString(file, Files.readString(file).replace(",x,", ",3,"));
    assertThat(Csv.of(SeveralSheetsTest_SaleSchema.INSTANCE).read(file).toList())
        .containsExactly(new Sale("a, b", 3));
  }
}
