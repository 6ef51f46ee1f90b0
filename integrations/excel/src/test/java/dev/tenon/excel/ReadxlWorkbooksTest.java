package dev.tenon.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.Problem;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The test workbooks of R's readxl, most of them saved by Excel, LibreOffice or Google Sheets. */
@EnabledIfSystemProperty(named = "tenon.referenceData", matches = ".+")
class ReadxlWorkbooksTest {
  private static final Excel<Text> TEXTS = Excel.of(ReadxlWorkbooksTest_TextSchema.INSTANCE);

  @Schema
  record Text(String value) {}

  @Schema
  record Death(String name, int age, boolean hasKids, LocalDate dateOfBirth) {}

  @Schema
  record Iris(BigDecimal sepalLength, double petalWidth, String species) {}

  @Schema
  record Moment(
      @Field(aliases = "maybe a datetime?") Optional<LocalDateTime> dttm,
      Optional<LocalDateTime> dttmString) {}

  @Schema
  record Days(LocalDate a, LocalDate b, LocalDate c, LocalDate d, LocalDate e) {}

  @Schema
  record Sum(int a, int b, @Field("A + B") Integer sum) {}

  @Schema
  record Variables(String var1, Optional<String> var2, int var5) {}

  @Schema
  record Pair(@Field(aliases = "NN") int x, @Field(aliases = "ID") String y) {}

  @Schema
  record Second(String var2) {}

  private static Path book(String name) {
    return Path.of(System.getProperty("tenon.referenceData"), "workbooks", name + ".xlsx");
  }

  private static List<String> column(Excel<Text> excel, String name, String range) {
    return excel.noHeader().range(range).read(book(name)).toList().stream()
        .map(Text::value)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"arts, 729", "other, 754"})
  void titlesFootersAndFormulas(String sheet, int ages) {
    Excel<Death> deaths = Excel.of(ReadxlWorkbooksTest_DeathSchema.INSTANCE).sheet(sheet);
    List<Death> rows = deaths.range("A5:F15").read(book("deaths")).toList();

    assertThat(rows).hasSize(10);
    assertThat(rows.stream().mapToInt(Death::age).sum()).isEqualTo(ages);
    Read<Death> withFooter = Read.of(deaths.read(book("deaths")));
    assertThat(withFooter.rows()).isEqualTo(rows);
    assertThat(withFooter.problems()).extracting(Problem::line).containsOnly(16L, 17L, 18L, 19L);
  }

  @ParameterizedTest
  @CsvSource({"mtcars, 32", "chickwts, 71", "quakes, 1000"})
  void sheets(String sheet, int rows) {
    assertThat(column(TEXTS.sheet(sheet), "datasets", "A2:A")).hasSize(rows);
  }

  @Test
  void excelAndGoogleAgree() {
    Excel<Iris> iris = Excel.of(ReadxlWorkbooksTest_IrisSchema.INSTANCE);
    List<Iris> rows = iris.read(book("iris-excel-xlsx")).toList();

    assertThat(rows).hasSize(150).isEqualTo(iris.read(book("iris-google-doc")).toList());
    assertThat(rows.stream().map(Iris::sepalLength).reduce(BigDecimal::add))
        .contains(new BigDecimal("876.5"));
  }

  @Test
  void dates() {
    Excel<Moment> moments = Excel.of(ReadxlWorkbooksTest_MomentSchema.INSTANCE);
    LocalDate day = LocalDate.of(2000, 1, 1);

    assertThat(Read.of(moments.sheet("date_coercion").range("A1:A4").read(book("type-me"))).rows())
        .map(row -> row.dttm().orElseThrow().toString())
        .containsExactly("2016-05-23T00:00", "2016-04-28T11:30");
    assertThat(
            Excel.of(ReadxlWorkbooksTest_DaysSchema.INSTANCE)
                .noHeader()
                .read(book("dates-1900-LibreOffice"))
                .toList())
        .containsExactly(new Days(day, day, day, day, day));
    Read<Moment> read =
        Read.of(moments.read(book("dates-leap-year-1900-xlsx"), book("datetime-rounding")));
    assertThat(read.rows())
        .hasSize(10)
        .allMatch(row -> row.dttm().isPresent() && row.dttm().equals(row.dttmString()));
    assertThat(read.problems())
        .filteredOn(problem -> !problem.code().equals("other-sheets"))
        .extracting(Problem::line, Problem::field)
        .containsExactly(tuple(5L, "dttm"), tuple(5L, "dttmString"));
  }

  @Test
  void numbers() {
    assertThat(column(TEXTS, "currency-formats-xlsx", "D2:D")).containsExactly("0.5", "10000");
    assertThat(column(TEXTS, "big-texty-numbers-xlsx", "A3:A7"))
        .containsExactly("2147483647", "2147483648", "2147483649", "-2147483648", "-2147483649");
    assertThat(
            Excel.of(ReadxlWorkbooksTest_SumSchema.INSTANCE)
                .read(book("missing-v-node-xlsx"))
                .toList())
        .containsExactly(new Sum(1, 2, null));
  }

  @Test
  void texts() {
    assertThat(Excel.of(ReadxlWorkbooksTest_PairSchema.INSTANCE).read(book("inlineStr")).toList())
        .containsExactly(new Pair(1, "RQ11610"));
    assertThat(column(TEXTS, "richtext-coloured", "A2:A2")).containsExactly("tvalrval1rval2");
    assertThat(column(TEXTS, "no-styles-or-sharedStrings-parts", "A1:A2"))
        .containsExactly("Language", "german");
    assertThat(column(TEXTS, "new_line_errors", "A2:A"))
        .satisfiesExactly(
            text -> assertThat(text).startsWith("first line of text \r\nsecond"),
            text -> assertThat(text).startsWith("Will show \"_x000D_\" in"));
  }

  @Test
  void layouts() {
    assertThat(
            Excel.of(ReadxlWorkbooksTest_VariablesSchema.INSTANCE)
                .read(book("style-only-cells"))
                .toList())
        .extracting(Variables::var5)
        .containsExactly(1, 2, 3);
    assertThat(TEXTS.noHeader().read(book("missing-first-column")).toList())
        .extracting(Text::value)
        .containsExactly("1", "2", "3");
    assertThat(
            Excel.of(ReadxlWorkbooksTest_PairSchema.INSTANCE)
                .sheet("same_row_middle")
                .read(book("blanks"))
                .toList())
        .containsExactly(new Pair(1, "a"), new Pair(2, "b"));
    assertThatThrownBy(
            Excel.of(ReadxlWorkbooksTest_SecondSchema.INSTANCE)
                    .read(book("unnamed-duplicated-columns"))
                ::toList)
        .hasMessageContaining("`var2` stands twice");
  }
}
