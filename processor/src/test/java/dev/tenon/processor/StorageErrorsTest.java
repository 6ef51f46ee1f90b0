package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StorageErrorsTest {
  private static List<String> errorsOf(String components) {
    return Fixture.compile(
            "import dev.tenon.annotations.*; import java.util.*; @Schema record Order("
                + components
                + ") {}")
        .errors();
  }

  @Test
  void aKeyIsARequiredValue() {
    assertThat(errorsOf("@Key Integer id, @Key List<String> codes"))
        .containsExactly(
            "[bad-annotation] @Key on `id` needs a required value, not int?\n  no row can be found by an absent key: use a primitive or @NotNull, and no Optional",
            "[bad-annotation] @Key on `codes` needs a single value or a record, not List<String>");
  }

  @Test
  void childrenAreAListThatRefersToTheWholeKey() {
    String children = "@Children(table = \"t\", foreignKey = \"id\") ";

    assertThat(errorsOf("@Key int id, " + children + "Set<String> tags"))
        .singleElement()
        .asString()
        .contains("needs a List of records or of single values, not Set<String>");
    assertThat(errorsOf(children + "List<String> tags"))
        .singleElement()
        .asString()
        .contains("has no key to refer to");
    assertThat(errorsOf("@Key int id, @Key int year, " + children + "List<String> tags"))
        .singleElement()
        .asString()
        .contains("too few columns in `foreignKey`", "id, year");
  }
}
