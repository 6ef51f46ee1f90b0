package dev.tenon.io;

import static dev.tenon.io.Member.ANN;
import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonArrayTest {
  private static final JsonArray<Member> MEMBERS = Json.array(MemberSchema.INSTANCE);
  private static final String ANN_AS_JSON = "{\"name\":\"Ann\",\"age\":31}";

  @Test
  void aBadElementIsABadRowAtTheLineOfItsValue() {
    String text =
        """
        [
          {"name": "Bo",
           "age": "old"},
          7,
          {"name": "Ann", "age": 31}
        ]
        """;
    Outcome<Member> read = Outcome.of(MEMBERS.read(utf8(text)));

    assertThat(read.rows()).containsExactly(ANN);
    assertThat(read.problems())
        .extracting(Problem::line, Problem::value)
        .containsExactly(tuple(3L, "old"), tuple(4L, "7"));
  }

  @Test
  void aFaultInALongLineHasItsPlaceThere() {
    String many = (ANN_AS_JSON + ",").repeat(1000);
    assertThatThrownBy(() -> MEMBERS.read(utf8("[" + many + "?]")).toList())
        .hasMessageStartingWith("stream:1: not valid JSON near byte 24002 of the line:");
    assertThatThrownBy(
            () ->
                MEMBERS
                    .read(utf8("[" + many + "{\"name\":\"Bo\",\n\"age\":7}," + many + "?]"))
                    .toList())
        .hasMessageStartingWith("stream:2: not valid JSON near byte 24010 of the line:");
    assertThatThrownBy(
            () -> MEMBERS.read(utf8("[" + many + "{\"name\":\"Bo\",\n\"age\":7 ?}]")).toList())
        .hasMessageStartingWith("stream:2: not valid JSON:");
  }

  @Test
  void aBadRowSaysWhichOfItsLineItIs() {
    String many = (ANN_AS_JSON + ",").repeat(3000);
    String text = "[7," + many + "{\"age\":1},\n8,9,{\"name\":\"Bo\",\n\"age\":[]},\n10]";

    assertThat(Outcome.of(MEMBERS.read(utf8(text))).problems())
        .extracting(Problem::line, Problem::message)
        .containsExactly(
            tuple(1L, "\"7\" is not an object"),
            tuple(1L, "the required key \"name\" is missing (row 3002 of the line)"),
            tuple(2L, "\"8\" is not an object"),
            tuple(2L, "\"9\" is not an object (row 2 of the line)"),
            tuple(3L, "\"[...]\" at key \"age\" is not a single value"),
            tuple(4L, "\"10\" is not an object"));
  }

  @Transforms
  interface Checks {
    @Steps("check age < 100 else \"too old\"")
    Rows<Member> living(Rows<Member> members);
  }

  @Test
  void soDoesOneThatAStepFinds() {
    String text = "[" + (ANN_AS_JSON + ",").repeat(3000) + "{\"name\":\"Bo\",\"age\":700}]";
    Rows<Member> living = new JsonArrayTest_ChecksImpl().living(MEMBERS.read(utf8(text)));

    assertThat(Outcome.of(living).problems())
        .singleElement()
        .asString()
        .startsWith("stream:1: ")
        .contains("too old", "(row 3001 of the line) (in `check age < 100");
  }

  @Test
  void aCommaAfterTheLastElementIsNamed() {
    assertThatThrownBy(() -> MEMBERS.read(utf8("[" + ANN_AS_JSON + ",\n]")).toList())
        .hasMessageStartingWith("stream:2: ")
        .hasMessageEndingWith("JSON has no comma after the last element");
  }

  @Test
  void aPointerFindsTheArray() {
    String text =
        "{\"meta\":{\"a/b\":[]},\"pages\":[0,{\"a/b\":[" + ANN_AS_JSON + "]}],\"next\":null}";
    assertThat(MEMBERS.at("/pages/1/a~1b").read(utf8(text)).toList()).containsExactly(ANN);
  }

  @Test
  void writingPutsTheArrayAtThePointer() {
    assertThat(written(List.<Member>of(), MEMBERS::write)).isEqualTo("[]\n");
    assertThat(written(List.of(ANN, ANN), MEMBERS.at("/data/items")::write))
        .isEqualTo("{\"data\":{\"items\":[\n" + ANN_AS_JSON + ",\n" + ANN_AS_JSON + "\n]}}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ``            | ``    | it is empty
      {"rows":[]}   | ``    | at("/key")
      {"rows":[]}   | /data | "data" is missing
      {"rows":{}}   | /rows | is not an array
      {"rows":[]    | /rows | not valid JSON
      [{"name":"A   | ``    | not valid JSON
      [] []         | ``    | more follows
      """)
  void aBrokenDocumentIsAnError(String text, String pointer, String words) {
    assertThatThrownBy(() -> Outcome.of(MEMBERS.at(pointer).read(utf8(text))))
        .isExactlyInstanceOf(TenonException.class)
        .hasMessageStartingWith("stream")
        .hasMessageContaining(words);
  }
}
