package dev.tenon.internal;

/** Text from the data, as messages show it. */
public final class Quotes {
  private static final int SHOWN_CHARACTERS = 80;

  private Quotes() {}

  /** A value in quotes for a message, cut short, and with line ends and NUL escaped. */
  public static String around(String text) {
    String shown =
        text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "..." : text;
    return '"' + shown.replace("\r", "\\r").replace("\n", "\\n").replace("\0", "\\0") + '"';
  }
}
