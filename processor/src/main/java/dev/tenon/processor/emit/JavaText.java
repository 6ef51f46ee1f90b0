package dev.tenon.processor.emit;

import java.util.Locale;

/** Text as a Java literal: all in ASCII, so that it means the same in every source encoding. */
final class JavaText {
  private JavaText() {}

  static String quote(String text) {
    return quote(text, '"');
  }

  static String quote(String text, char mark) {
    StringBuilder literal = new StringBuilder().append(mark);
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      int named = "\n\r\t".indexOf(next);
      if (next == mark || next == '\\') {
        literal.append('\\').append(next);
      } else if (named >= 0) {
        literal.append('\\').append("nrt".charAt(named));
      } else if (next < ' ' || next > '~') {
        literal.append(String.format(Locale.ROOT, "\\u%04x", (int) next));
      } else {
        literal.append(next);
      }
    }
    return literal.append(mark).toString();
  }

  static Java literal(String text) {
    return Java.name(quote(text));
  }
}
