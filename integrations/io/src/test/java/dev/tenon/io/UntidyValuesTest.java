package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/**
 * Values as people and other programs spell them, and the options that the messages about them
 * name.
 */
class UntidyValuesTest {
  @Schema
  record Amount(BigDecimal value) {}

  @Schema
  record Day(LocalDate value) {}

  @Schema
  record Patterned(@Field(format = "d MMM yy") LocalDate value) {}

  @Schema
  record Zoned(@Field(format = "d MMM yyyy HH:mm z") Instant value) {}

  @Schema
  record Moment(Instant value) {}

  @Schema
  record Counted(
      @Field(format = "epochMillis") Instant millis,
      @Field(format = "epochSeconds") Instant seconds,
      @Field(format = "excelDays") LocalDateTime days) {}

  @Schema
  record Event(List<Integer> ids, @Field(format = "json") String body) {}

  record Text(String value) {}

  @Transforms
  interface Parser {
    @Steps("set value = toInstant(it, \"d MMM yyyy HH:mm z\")")
    Moment parse(Text text);
  }

  private static final Csv<Amount> AMOUNTS = Csv.of(UntidyValuesTest_AmountSchema.INSTANCE);
  private static final Csv<Day> DAYS = Csv.of(UntidyValuesTest_DaySchema.INSTANCE);
  private static final Csv<Zoned> ZONED = Csv.of(UntidyValuesTest_ZonedSchema.INSTANCE);

  private static Rows<?> column(Csv<?> format, String... cells) {
    return format.separator('|').read(utf8("value\n" + String.join("\n", cells)));
  }

  private static List<String> values(Csv<?> format, String... cells) {
    return column(format, cells).toList().stream()
        .map(row -> row.toString().replaceAll(".*=|]", ""))
        .toList();
  }

  private static Problem problem(Csv<?> format, String cell) {
    return Outcome.of(column(format, cell)).onlyProblem();
  }

  @Test
  void amountsMayHaveOneCurrency() {
    assertThat(problem(AMOUNTS, "($3.20)").message()).endsWith("say currency(\"$\")");
    Csv<Amount> dollars = AMOUNTS.currency("$", "US$", "USD");
    assertThat(values(dollars, "($3.20)", "-$4", "US$ -1,000.50", "7 USD", "8"))
        .containsExactly("-3.20", "-4", "-1000.50", "7", "8");
    assertThat(problem(dollars, "€5").message()).contains("its currency is not");
    assertThat(List.of("A$5", "1$2", "$"))
        .allMatch(cell -> problem(dollars, cell).code().equals("bad-value"));
  }

  @Test
  void percentagesAreHundredthsOnlyOnRequest() {
    assertThat(problem(AMOUNTS, "12.5%").message()).endsWith("say percentages()");
    assertThat(values(AMOUNTS.percentages(), "12.5%", "(3 %)", "0.4"))
        .containsExactly("0.125", "-0.03", "0.4");
  }

  @Test
  void aLocaleGivesMonthsAndTheDecimalMark() {
    assertThat(problem(DAYS, "5. Oktober 2021").message()).endsWith("locale(...)");
    assertThat(
            values(
                DAYS.locale(Locale.GERMANY),
                "5. Oktober 2021",
                "Montag, 1. März 2021",
                "2 May 2021"))
        .containsExactly("2021-10-05", "2021-03-01", "2021-05-02");
    assertThat(
            values(DAYS.locale(Locale.forLanguageTag("es")), "9 de enero de 2021", "mar 2, 2021"))
        .containsExactly("2021-01-09", "2021-03-02");
    assertThat(problem(DAYS.locale(Locale.FRANCE), "1 jui 2021").code()).isEqualTo("bad-value");
    assertThat(values(AMOUNTS.locale(Locale.GERMANY), "1.200", "1,5"))
        .containsExactly("1200", "1.5");
    assertThat(values(AMOUNTS.decimalMark('.').locale(Locale.GERMANY), "1.200"))
        .containsExactly("1.200");
  }

  @Test
  void twoDigitYearsLieInTheHundredThatIsGiven() {
    assertThat(problem(DAYS, "7/20/69").message()).endsWith("twoDigitYearsFrom(1950)");
    Csv<Day> days = DAYS.twoDigitYearsFrom(1950);
    assertThat(values(days, "7/20/69", "01-Jan-50", "31.12.49"))
        .containsExactly("1969-07-20", "1950-01-01", "2049-12-31");
    assertThat(problem(days, "25/12/05").code()).isEqualTo("ambiguous-value");
    assertThat(values(days.dayFirst(), "25/12/05")).containsExactly("2005-12-25");
    assertThat(
            values(
                Csv.of(UntidyValuesTest_PatternedSchema.INSTANCE)
                    .twoDigitYearsFrom(1950)
                    .locale(Locale.GERMANY),
                "1 Mai 50",
                "1 Mai 49"))
        .containsExactly("1950-05-01", "2049-05-01");
  }

  @Test
  void aZonesAbbreviationIsOneOffsetOrNone() {
    assertThat(
            values(
                ZONED,
                "1 Jul 2021 12:00 EST",
                "1 Jan 2021 12:00 CEST",
                "1 Jul 2021 12:00 UTC",
                "1 Jul 2021 12:00 Asia/Tokyo",
                "1 Jul 2021 12:00 GMT+02:00"))
        .containsExactly(
            "2021-07-01T17:00:00Z",
            "2021-01-01T10:00:00Z",
            "2021-07-01T12:00:00Z",
            "2021-07-01T03:00:00Z",
            "2021-07-01T10:00:00Z");
    assertThat(problem(ZONED, "1 Jul 2021 12:00 IST").message()).contains("zone(\"IST\", ");
    assertThat(values(ZONED.zone("IST", ZoneOffset.of("+05:30")), "1 Jul 2021 12:00 IST"))
        .containsExactly("2021-07-01T06:30:00Z");
    Parser parser = new UntidyValuesTest_ParserImpl();
    assertThat(parser.parse(new Text("1 Jul 2021 12:00 PST")).value())
        .isEqualTo("2021-07-01T20:00:00Z");
    assertThatThrownBy(() -> parser.parse(new Text("1 Jul 2021 12:00 BST")))
        .hasMessageContaining("replace(text, \"BST\", \"+01:00\")");
    assertThat(parser.parse(new Text("1 Jul 2021 12:00 +01:00")).value())
        .isEqualTo("2021-07-01T11:00:00Z");
  }

  @Test
  void timesMayBeCounts() {
    Csv<Moment> moments = Csv.of(UntidyValuesTest_MomentSchema.INSTANCE);
    assertThat(problem(moments, "1600000000123").message()).contains("epochMillis");
    assertThat(problem(moments, "1600000000.5").message()).contains("epochSeconds");
    assertThat(problem(DAYS, "44259").message()).contains("excelDays");
    String json = "{\"millis\":1600000000123,\"seconds\":-0.5,\"days\":44259.75}";
    Counted counted =
        new Counted(
            Instant.parse("2020-09-13T12:26:40.123Z"),
            Instant.parse("1969-12-31T23:59:59.5Z"),
            LocalDateTime.parse("2021-03-04T18:00"));
    JsonLines<Counted> lines = Json.lines(UntidyValuesTest_CountedSchema.INSTANCE);
    assertThat(lines.parse(json)).isEqualTo(counted);
    assertThat(lines.format(counted)).isEqualTo(json);
    assertThatThrownBy(() -> lines.parse(json.replace("-0.5", "1600000000123")))
        .hasMessageContaining("is in the year 52671");
    Csv<Counted> csv = Csv.of(UntidyValuesTest_CountedSchema.INSTANCE).decimalMark(',');
    assertThat(csv.read(utf8(written(List.of(counted), csv::write))).toList())
        .containsExactly(counted);
  }

  @Test
  void aStreamOfObjectsMayHaveLoneValuesAndRawJson() {
    String text =
        "{\n \"ids\": 7,\n \"body\": {\"a\": [1.10, null, \"é\"]}\n}{\"ids\": [], \"body\": \"x\"}\n";
    JsonLines<Event> lines = Json.lines(UntidyValuesTest_EventSchema.INSTANCE);
    assertThat(Outcome.of(lines.read(utf8(text))).problems().get(0).message())
        .endsWith("use Json.stream");
    List<Event> events =
        Json.stream(UntidyValuesTest_EventSchema.INSTANCE).read(utf8(text)).toList();
    assertThat(events)
        .containsExactly(
            new Event(List.of(7), "{\"a\":[1.10,null,\"é\"]}"), new Event(List.of(), "\"x\""));
    assertThat(lines.format(events.get(0)))
        .isEqualTo("{\"ids\":[7],\"body\":{\"a\":[1.10,null,\"é\"]}}");
    assertThatThrownBy(() -> lines.format(new Event(List.of(), "1},{")))
        .hasMessageContaining("not valid JSON");
  }
}
