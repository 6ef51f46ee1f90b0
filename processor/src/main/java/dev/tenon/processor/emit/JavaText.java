package dev.tenon.processor.emit;

import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Text as a Java literal: all in ASCII, so that it means the same in every source encoding. */
final class JavaText {
  private static final int LINE_START = 20;

  private JavaText() {}

  static String quote(String text) {
    return quote(text, '"');
  }

  static String quote(String text, char mark) {
    StringBuilder literal = new StringBuilder().append(mark);
    text.chars().forEach(next -> literal.append(escaped((char) next, mark)));
    return literal.append(mark).toString();
  }

  /** For a line comment, which no escape in the text can end. */
  static String comment(String text) {
    return text.chars().mapToObj(next -> escaped((char) next, '\\')).collect(Collectors.joining());
  }

  /**
   * As a text block, in which tabs between words stand as they are.
   *
   * @param standsAlone says, from its start, whether a line begins a line of the source too
   */
  static String block(String text, Predicate<String> standsAlone) {
    StringBuilder block = new StringBuilder("\"\"\"\n");
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      // Java strips white space at the edges of a line.
      boolean atEdge =
          i == 0
              || i == text.length() - 1
              || text.charAt(i - 1) == '\n'
              || text.charAt(i + 1) == '\n';
      boolean loneQuote = next == '"' && i < text.length() - 1 && text.charAt(i + 1) != '"';
      if (next == '\n'
          && !standsAlone.test(
              text.substring(i + 1, Math.min(text.length(), i + 1 + LINE_START)))) {
        block.append("\\n");
      } else if (next == '\n' || loneQuote || (next == '\t' && !atEdge)) {
        block.append(next);
      } else if (atEdge && Character.isWhitespace(next) && next <= ' ') {
        block.append(String.format(Locale.ROOT, "\\%03o", (int) next));
      } else {
        block.append(escaped(next, '"'));
        block.append(atEdge && Character.isWhitespace(next) ? "\\\n" : "");
      }
    }
    return block.append("\"\"\"").toString();
  }

  private static String escaped(char next, char mark) {
    int named = "\n\r\t".indexOf(next);
    if (next == mark || next == '\\') {
      return "\\" + next;
    } else if (named >= 0) {
      return "\\" + "nrt".charAt(named);
    }
    return next < ' ' || next > '~'
        ? String.format(Locale.ROOT, "\\u%04x", (int) next)
        : String.valueOf(next);
  }

  static Java literal(String text) {
    return Java.name(quote(text));
  }
}
