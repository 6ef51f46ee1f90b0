package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.processor.diagnostic.JavaLiteral;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** javac is the oracle. */
class JavaLiteralTest {
  private static final List<String> IN_A_STRING =
      List.of(
          "x",
          "x",
          " ",
          "\t",
          "é",
          "😀",
          "\u2003",
          "'",
          "//",
          "\\\"",
          "\\\\",
          "\\n",
          "\\s",
          "\\t",
          "\\7",
          "\\101",
          "\\477",
          "\\u00e9",
          "\\uuu0020",
          "\\\\u0041");
  private static final List<String> ONLY_IN_A_BLOCK =
      List.of("\n", "\n  ", "\r\n    ", "\r\t", "\\\n  ", "\\\r\n", "\"x", "\"\"x");

  private static String literal(Random random) {
    boolean isBlock = random.nextBoolean();
    StringBuilder source = new StringBuilder(isBlock ? "\"\"\" \n   " : "\"");
    for (int left = random.nextInt(14); left > 0; left--) {
      List<String> parts = isBlock && random.nextInt(3) == 0 ? ONLY_IN_A_BLOCK : IN_A_STRING;
      source.append(parts.get(random.nextInt(parts.size())));
    }
    return source + (isBlock ? "\"\"\"" : "\"");
  }

  @Test
  void givesTheCompilersValueAndThePlaceOfEachCharacter() throws ReflectiveOperationException {
    Random random = new Random(20);
    List<String> sources = IntStream.range(0, 1000).mapToObj(unused -> literal(random)).toList();
    String[] values =
        (String[])
            Fixture.compile(
                    sources.stream()
                        .collect(
                            Collectors.joining(
                                ",\n",
                                "package app;\npublic class All { public static String[] ALL = {",
                                "}; }")))
                .load("app.All")
                .getField("ALL")
                .get(null);

    for (int i = 0; i < values.length; i++) {
      String source = sources.get(i);
      JavaLiteral literal = JavaLiteral.allIn(source, 0, source.length()).get(0);
      assertThat(literal.value()).as(source).isEqualTo(values[i]);
      assertThat(
              IntStream.range(0, values[i].length())
                  .filter(at -> literal.value().charAt(at) == 'x')
                  .map(literal::startOf)
                  .toArray())
          .isEqualTo(
              IntStream.range(0, source.length()).filter(at -> source.charAt(at) == 'x').toArray());
    }
  }
}
