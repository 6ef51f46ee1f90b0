package dev.tenon.io;

import static dev.tenon.io.Member.ANN;
import static dev.tenon.io.Member.ZOE;
import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLinesTest {
  private static final JsonLines<Member> MEMBERS = Json.lines(MemberSchema.INSTANCE);
  private static final JsonLines<Price> PRICES = Json.lines(JsonLinesTest_PriceSchema.INSTANCE);

  @Schema
  record Price(BigDecimal amount, @Field("Valid From") Optional<LocalDate> from) {}

  @Schema
  record Wholes(int small, long large, Integer maybeSmall, Long maybeLarge) {}

  @Schema
  record Measure(double value) {}

  /** JSON with single quotes, which is easier to read in Java. */
  private static String json(String text) {
    return text.replace('\'', '"');
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 9_000, 300_000})
  void aFaultInALongLineHasItsPlaceThere(int length) {
    String start = json("{'name':'" + "a".repeat(length) + "','age':1");
    String text = String.join("\n", start + "}", start + ",}", start + "}{}", json("{'age':1,}"));

    assertThat(Outcome.of(MEMBERS.read(utf8(text))).problems())
        .extracting(each -> each.message().replaceFirst(".* is not valid JSON", ""))
        .containsExactly(
            " near byte " + (start.length() + 2) + " of the line: a comma stands before a '}'",
            " near byte " + (start.length() + 1) + " of the line: more follows the object",
            ": a comma stands before a '}'");
  }

  @Test
  void aRoundNumberWithAnExponentIsWhole() {
    JsonLines<Wholes> wholes = Json.lines(JsonLinesTest_WholesSchema.INSTANCE);
    String start = "{'small':1,'maybeSmall':1,'maybeLarge':-1e+16,'large':";

    assertThat(wholes.parse(json(start + "1.6094592E12}")))
        .isEqualTo(new Wholes(1, 1_609_459_200_000L, 1, -10_000_000_000_000_000L));
    assertThatThrownBy(() -> wholes.parse(json(start + "1e19}")))
        .hasMessageContaining("does not fit");
    assertThatThrownBy(() -> wholes.parse(json(start + "1.25e1}")))
        .hasMessageContaining("not a whole number");
    assertThatThrownBy(() -> wholes.parse(json(start + "'1.23E+15'}")))
        .hasMessageContaining("has lost digits");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'name':'Ann','age':31}",
        "{' AGE ':31.0,'Name':'Ann'}",
        "{'NAME':1,'name':'Ann','Name':2,'age':'31'}",
        "{'other':{'name':['x']},'name':'Ann',\n'age':3.1e1}",
        "\ufeff{'name':'Ann','age':31}\n"
      })
  void keysBindByName(String text) {
    assertThat(MEMBERS.parse(json(text))).isEqualTo(ANN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'name':'Ann','age':1.9}         | bad-value     | age  | not a whole number
      {'name':'Ann','age':3000000000}  | bad-value     | age  | does not fit
      {'name':'Ann','age':true}        | bad-value     | age  | not a number
      {'name':['Ann'],'age':1}         | bad-value     | name | not a single value
      {'name':null,'age':1}            | missing-value | name | required
      {'name':'Ann','agee':1}          | missing-value | age  | (is it "agee"?
      {'name':'Ann','age':1,'age':2}   | duplicate-key | age  | stands twice
      {'name':'Ann','age':1} {}        | bad-json      | ``   | more follows
      {'name':'Ann','age':1,}          | bad-json      | ``   | not valid JSON
      {'name':'Ann                     | bad-json      | ``   | end-of-input in a text
      {'name':“Ann”,'age':1}           | bad-json      | ``   | curly quote
      {'name':'Ann'，'age':1}          | bad-json      | ``   | not ASCII
      {                                | bad-json      | ``   | on one line
      [{'name':'Ann','age':1}]         | bad-value     | ``   | Json.array
      null                             | missing-value | ``   | required
      """)
  void aBadLineIsOneBadRow(String line, String code, String field, String words) {
    String good = MEMBERS.format(ZOE);
    Outcome<Member> read = Outcome.of(MEMBERS.read(utf8(good + "\n" + json(line) + "\n" + good)));

    assertThat(read.rows()).containsExactly(ZOE, ZOE);
    assertThat(read.onlyProblem())
        .extracting(Problem::code, Problem::line, Problem::field)
        .containsExactly(code, 2L, field);
    assertThat(read.onlyProblem().message()).contains(words).doesNotContain("Source", "Feature");
  }

  @ParameterizedTest
  @CsvSource({
    "-2147483648, ''",
    "2147483648, small maybeSmall",
    "9223372036854775807, small maybeSmall",
    "-9223372036854775809, small large maybeSmall maybeLarge",
    "123456789012345678901234567890, small large maybeSmall maybeLarge"
  })
  void aWholeNumberIsBadOnlyInTheFieldsThatItOverflows(String number, String fields) {
    String line = "{'small':#,'large':#,'maybeSmall':#,'maybeLarge':#}\n".replace("#", number);
    String next = "{'small':1,'large':2,'maybeSmall':null,'maybeLarge':'4'}";
    Outcome<Wholes> read =
        Outcome.of(Json.lines(JsonLinesTest_WholesSchema.INSTANCE).read(utf8(json(line + next))));

    assertThat(String.join(" ", read.problems().stream().map(Problem::field).toList()))
        .isEqualTo(fields);
    assertThat(read.problems()).allMatch(problem -> problem.value().equals(number));
    assertThat(read.rows()).hasSize(fields.isEmpty() ? 2 : 1).endsWith(new Wholes(1, 2, null, 4L));
  }

  @Test
  void aBrokenLineIsQuotedWhereverTheReadsCutIt() {
    List<String> lines =
        IntStream.range(0, 3000).mapToObj(i -> "{\"name\":\"é" + i + "x".repeat(i % 150)).toList();
    Outcome<Member> read = Outcome.of(MEMBERS.read(utf8(String.join("\r\n", lines))));

    assertThat(read.problems()).map(Problem::value).isEqualTo(lines);
  }

  @Test
  void aWholeNumberGivesTheDoubleThatItsTextDoes() {
    JsonLines<Measure> measures = Json.lines(JsonLinesTest_MeasureSchema.INSTANCE);

    assertThat(measures.parse("{\"value\":-0}")).isEqualTo(new Measure(-0.0));
    assertThat(measures.parse("{\"value\":0}")).isEqualTo(new Measure(0.0));
    assertThatExceptionOfType(BadDataException.class)
        .isThrownBy(() -> measures.parse("{\"value\":" + "9".repeat(400) + "}"));
  }

  @Test
  void filesWithByteOrderMarksMayBeJoinedEndToEnd() {
    String file = "\ufeff" + MEMBERS.format(ANN) + "\r\n";

    assertThat(MEMBERS.read(utf8(file + file + "\ufeff")).toList()).containsExactly(ANN, ANN);
  }

  @Test
  void onlyLineEndsEndALine() {
    String text =
        "\ufeff{'name':'a\u2028b\u0085','age':1}\r\n\r\n \t\n{'name':\r\n{'name':'Ann','age':31}";
    Outcome<Member> read = Outcome.of(MEMBERS.read(utf8(json(text))));

    assertThat(read.rows()).containsExactly(new Member("a\u2028b\u0085", 1), ANN);
    assertThat(read.onlyProblem().line()).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({
    "600.00, 600.00",
    "12345678901234567.89, 12345678901234567.89",
    "1E+3, 1000",
    "1e-8, 0.00000001"
  })
  void decimalsAreExactAndPlain(String given, String written) {
    Price price = PRICES.parse("{\"amount\":" + given + "}");

    assertThat(price.amount()).isEqualTo(new BigDecimal(given));
    assertThat(PRICES.format(price)).isEqualTo("{\"amount\":" + written + "}");
  }

  @Test
  void absentFieldsAreLeftOut() {
    Price always = new Price(BigDecimal.ONE, Optional.empty());
    Price dated = new Price(BigDecimal.TEN, Optional.of(LocalDate.of(2021, 3, 4)));

    assertThat(written(List.of(always, dated), PRICES::write))
        .isEqualTo(json("{'amount':1}\n{'amount':10,'Valid From':'2021-03-04'}\n"));
    assertThat(
            PRICES
                .read(
                    utf8(
                        json(
                            "{'amount':10,'valid_from':'4 Mar 2021'}\n{'amount':1}\n{'amount':1,'from':null}")))
                .toList())
        .containsExactly(dated, always, always);
  }

  @Test
  void singleValuesThrowAllTheirProblems() {
    assertThatExceptionOfType(BadDataException.class)
        .isThrownBy(() -> MEMBERS.parse("{}"))
        .satisfies(
            e ->
                assertThat(e.problems()).extracting(Problem::field).containsExactly("name", "age"));
    assertThatExceptionOfType(BadDataException.class).isThrownBy(() -> MEMBERS.parse(" "));
    assertThatExceptionOfType(BadDataException.class)
        .isThrownBy(() -> MEMBERS.format(new Member(null, 1)));
  }

  @Test
  void aStringHasALimit() {
    assertThatThrownBy(MEMBERS.maxFieldSize(2).read(utf8(MEMBERS.format(ANN)))::toList)
        .isExactlyInstanceOf(TenonException.class)
        .hasMessageContainingAll("stream:1", "maxFieldSize");
  }
}
