package dev.tenon.cli;

import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.util.Collection;

/** Users' text as Java source. A literal made here is also safe within a line comment. */
final class JavaText {
  private JavaText() {}

  static String literal(String text) {
    StringBuilder source = new StringBuilder("\"");
    text.codePoints().forEach(c -> source.append(c == '"' ? "\\\"" : escaped(c)));
    return source.append('"').toString();
  }

  static String literal(char c) {
    return "'" + (c == '\'' ? "\\'" : escaped(c)) + "'";
  }

  static String literals(Collection<String> texts) {
    return texts.stream().map(JavaText::literal).collect(joining(", "));
  }

  static String charset(Charset charset) {
    return "Charset.forName(" + literal(charset.name()) + ")";
  }

  private static String escaped(int c) {
    return switch (c) {
      case '\\' -> "\\\\";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default ->
          isVisible(c)
              ? Character.toString(c)
              : Character.toString(c).chars().mapToObj("\\u%04X"::formatted).collect(joining());
    };
  }

  private static boolean isVisible(int c) {
    int type = Character.getType(c);
    return c == ' '
        || !(Character.isSpaceChar(c)
            || type == Character.CONTROL
            || type == Character.FORMAT
            || type == Character.SURROGATE);
  }
}
