package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes in what records and steps say about files. */
class FileErrorsTest {
  private static final String IMPORTS =
      "import dev.tenon.annotations.*; import java.util.*; import java.math.*; ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          @Position(from = 1, to = 3) int a, @Position(from = 3, to = 4) int b | `b` overlaps `a`, which goes from 1 to 3
          @Position(from = 0, to = 3) int a                                    | starts at 0
          @Position(from = 4, to = 3) int a                                    | ends at 3, before it starts at 4
          @Position(from = 1, to = 3) int a, int b                             | `b` has no @Position
          @Position(from = 1, to = 3) List<String> a                           | needs a single value
          @Position(from = 1, to = 3, impliedDecimals = 2) int a               | which int cannot hold
          @Position(from = 1, to = 3, pad = '0', align = Position.Align.LEFT) int a | would change the number
          @Field(scale = 2) double a                                           | `scale` is for a BigDecimal
          @Field(scale = 39) BigDecimal a                                      | from 0 to 38
          """)
  void inARecord(String components, String message) {
    assertThat(Fixture.compile(IMPORTS + "@Schema record Row(" + components + ") {}").errors())
        .singleElement()
        .asString()
        .contains("[bad-annotation]", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sourceFile()                              | a mapper is given one value
          toText(toDecimal(s, 2))                   | is not a decimal mark or a unit
          toText(toDate(s, "d MMMM y", "German"))   | is not the tag of a language
          """)
  void inAStep(String value, String message) {
    String source =
        "record Row(String s) {} @Transforms interface Maps { @Steps(\"set s = "
            + value.replace("\"", "\\\"")
            + "\") Row map(Row row); }";
    assertThat(Fixture.compile(IMPORTS + source).errors())
        .singleElement()
        .asString()
        .contains(message);
  }
}
