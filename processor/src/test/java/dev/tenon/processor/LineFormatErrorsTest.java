package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LineFormatErrorsTest {
  private static String errorOf(String formats) {
    List<String> errors =
        Fixture.compile(
                """
        import dev.tenon.annotations.*;
        @Schema @LineFormats({%s})
        record Paint(String name, int red, java.util.Optional<java.util.List<String>> tags) {
          static String notAPaint(String name) { return name; }
        }
        """
                    .formatted(formats))
            .errors();
    assertThat(errors).hasSize(1);
    return errors.get(0);
  }

  private static String errorOfPattern(String pattern) {
    return errorOf("@LineFormat(id = \"a\", pattern = \"" + pattern + "\")");
  }

  @Test
  void anUnknownHole() {
    assertThat(errorOfPattern("{name} {rde}"))
        .isEqualTo(
            """
        [bad-line-format] in the format "a", Paint has no component `rde`
            1 | {name} {rde}
              |         ^^^
          did you mean `red`?""");
  }

  @Test
  void aRequiredComponentWithNoHole() {
    assertThat(errorOfPattern("{name}"))
        .isEqualTo(
            """
        [bad-line-format] in the format "a", there is no hole for `red`
          add {red} to the pattern, or make it optional""");
  }

  @Test
  void aBadRegex() {
    assertThat(errorOfPattern("{name:(a} {red}"))
        .isEqualTo(
            """
        [bad-regex] in the format "a", this is not a regex: missing closing )
            1 | {name:(a} {red}
              |       ^^
          so that matching takes linear time, a hole has no back references, look-around or possessive repeats""");
  }

  @Test
  void anExampleThatDoesNotMatch() {
    assertThat(
            errorOf("@LineFormat(id = \"a\", pattern = \"{name} {red}\", example = \"sky 0.5\")"))
        .isEqualTo(
            """
        [bad-line-format] in the format "a", the example does not match the pattern
          pattern: {name} {red}
          example: sky 0.5
          holes: name: String, red: int""");
  }

  @Test
  void aShadowedFormat() {
    assertThat(
            errorOf(
                """
        @LineFormat(id = "bare", pattern = "{name} {red}"),
        @LineFormat(id = "quoted", pattern = "'{name}' {red}", example = "'sky' 3")"""))
        .isEqualTo(
            """
        [bad-line-format] in the format "quoted", the earlier format "bare" would take the example 'sky' 3
          put this format first, or narrow a hole of that one, as in {name:[a-z ]+}""");
  }

  @Test
  void holesThatCannotWork() {
    assertThat(errorOfPattern("{name} {red")).contains("this brace has no partner");
    assertThat(errorOfPattern("{name} {red} }")).contains("this brace has no partner");
    assertThat(errorOfPattern("{name} {red} {red}")).contains("`red` has two holes");
    assertThat(errorOfPattern("{name} {red} {tags}"))
        .contains("`tags` is List<String>?, which no hole can hold");
  }

  @Test
  void factoriesThatCannotWork() {
    assertThat(errorOf("@LineFormat(id = \"a\", pattern = \"{name}\", via = \"of\")"))
        .contains("Paint has no static method `of`");
    assertThat(errorOf("@LineFormat(id = \"a\", pattern = \"{name}\", via = \"notAPaint\")"))
        .contains("it must return Paint");
  }
}
