package dev.tenon.excel.internal;

import java.io.IOException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text as a workbook stores it: in runs, and with {@code _x000D_} for what XML cannot hold. */
final class CellText {
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  /** Cs is half of a surrogate pair. An underscore must not seem to start an escape. */
  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile(
          "[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF\\p{Cs}]|_(?=x\\p{XDigit}{4})");

  private CellText() {}

  /** The text of the current string element, without its phonetic hints. */
  static String read(XmlPart xml) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int string = xml.depth(); xml.nextChild(string); ) {
      if (xml.is("t")) {
        text.append(unescape(xml.text()));
      } else if (xml.is("r")) {
        while (xml.nextChild(string + 1, "t")) {
          text.append(unescape(xml.text()));
        }
      }
    }
    return text.toString();
  }

  static String unescape(String stored) {
    if (!stored.contains("_x")) {
      return stored;
    }
    return ESCAPE
        .matcher(stored)
        .replaceAll(
            escape -> {
              char meant = (char) HexFormat.fromHexDigits(escape.group(1));
              return Matcher.quoteReplacement(String.valueOf(meant));
            });
  }

  static String escape(String text) {
    return NEEDS_ESCAPE
        .matcher(text)
        .replaceAll(
            found ->
                "_x" + HexFormat.of().withUpperCase().toHexDigits(found.group().charAt(0)) + "_");
  }
}
