package dev.tenon.processor.emit;

import java.util.Locale;
import java.util.stream.Collectors;

/** Text as a Java literal: all in ASCII, so that it means the same in every source encoding. */
final class JavaText {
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

  /** As a text block, in which line ends, and tabs between words, stand as they are. */
  static String block(String text) {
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
      if (next == '\n' || loneQuote || (next == '\t' && !atEdge)) {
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
