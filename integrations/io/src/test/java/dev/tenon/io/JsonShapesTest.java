package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class JsonShapesTest {
  private static final JsonLines<Drawing> DRAWINGS =
      Json.lines(JsonShapesTest_DrawingSchema.INSTANCE);
  private static final JsonLines<Index> INDEXES = Json.lines(JsonShapesTest_IndexSchema.INSTANCE);
  private static final JsonLines<Chain> CHAINS = Json.lines(JsonShapesTest_ChainSchema.INSTANCE);

  sealed interface Shape {}

  record Circle(double radius) implements Shape {}

  record Group(String label, List<Shape> members) implements Shape {}

  record Point(int x, int y) {}

  @Schema
  record Drawing(List<Shape> shapes) {}

  @Schema
  record Index(
      Map<LocalDate, Set<String>> byDay, Map<Point, String> byPoint, List<Optional<String>> gaps) {}

  @Schema
  record Chain(Optional<Chain> next) {}

  private static final Drawing NESTED =
      new Drawing(List.of(new Group("\"g\"", List.of(new Circle(1.5)))));

  @Test
  void aSealedValueIsTagged() {
    String text =
        """
        {"shapes":[{"type":"Group","label":"\\"g\\"","members":[{"type":"Circle","radius":1.5}]}]}""";

    assertThat(DRAWINGS.format(NESTED)).isEqualTo(text);
    assertThat(DRAWINGS.parse(text)).isEqualTo(NESTED);
  }

  @Test
  void theTagMayStandAnywhere() {
    String text =
        """
        {"shapes":[{"members":[{"radius":1.5,"Type":"circle"}],"type":"Group","label":"\\"g\\""}]}""";
    assertThat(DRAWINGS.parse(text)).isEqualTo(NESTED);
  }

  @Test
  void problemsHaveTheirPathsAndLines() {
    String text =
        """
        {"shapes":[
          {"type":"Square","side":{"a":1}},
          {"members":[
            {"radius":"wide","type":"Circle"}, null], "label":"g", "type":"Group"},
          {"radius":1}]}""";

    assertThatExceptionOfType(BadDataException.class)
        .isThrownBy(() -> DRAWINGS.parse(text))
        .satisfies(
            e ->
                assertThat(e.problems())
                    .extracting(Problem::field, Problem::code, Problem::line)
                    .containsExactly(
                        tuple("shapes[0]", "not-one-of", 2L),
                        tuple("shapes[1].members[0].radius", "bad-value", 4L),
                        tuple("shapes[1].members[1]", "missing-value", 4L),
                        tuple("shapes[2]", "missing-value", 1L)));
  }

  @Test
  void collectionsGoThereAndBack() {
    Index index =
        new Index(
            Map.of(LocalDate.of(2021, 3, 4), Set.of("a")),
            Map.of(new Point(1, 2), "b"),
            List.of(Optional.empty(), Optional.of("c")));
    String text =
        """
        {"byDay":{"2021-03-04":["a"]},"byPoint":[[{"x":1,"y":2},"b"]],"gaps":[null,"c"]}""";

    assertThat(INDEXES.format(index)).isEqualTo(text);
    assertThat(INDEXES.parse(text)).isEqualTo(index);
  }

  @Test
  void twoSpellingsOfOneKeyAreNotMerged() {
    String text =
        """
        {"byDay":{"2021-03-04":[],"4 Mar 2021":["a"]},"byPoint":[],"gaps":[]}""";
    assertThatThrownBy(() -> INDEXES.parse(text))
        .hasMessageContainingAll("duplicate-key", "byDay[4 Mar 2021]");
  }

  @Test
  void nestingEndsAtAThousand() {
    assertThat(written(CHAINS.read(utf8(chain(1000))).toList(), CHAINS::write))
        .isEqualTo(chain(1000) + "\n");
    assertThatThrownBy(CHAINS.read(utf8(chain(1001)))::toList)
        .isExactlyInstanceOf(TenonException.class)
        .hasMessageContaining("1000");
  }

  private static String chain(int depth) {
    return "{\"next\":".repeat(depth - 1) + "{}" + "}".repeat(depth - 1);
  }

  @Test
  void aProblemInTextThatHasNoNameGivesItsLineInWords() {
    assertThatThrownBy(() -> CHAINS.parse("{\n\"next\":1}"))
        .hasMessageStartingWith("line 2: [bad-value] next: ");
  }
}
