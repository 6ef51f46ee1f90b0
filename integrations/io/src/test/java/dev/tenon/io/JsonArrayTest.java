package dev.tenon.io;

import static dev.tenon.io.Member.ANN;
import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.Problem;
import dev.tenon.TenonException;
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
        .hasMessageStartingWith("stream:1: near byte 24002 of the line: not valid JSON");
    assertThatThrownBy(
            () ->
                MEMBERS
                    .read(utf8("[" + many + "{\"name\":\"Bo\",\n\"age\":7}," + many + "?]"))
                    .toList())
        .hasMessageStartingWith("stream:2: near byte 24010 of the line: not valid JSON");
    assertThatThrownBy(
            () -> MEMBERS.read(utf8("[" + many + "{\"name\":\"Bo\",\n\"age\":7 ?}]")).toList())
        .hasMessageStartingWith("stream:2: not valid JSON");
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
