package dev.tenon.io.internal.csv;

/**
 * How one file's text is cut into cells.
 *
 * @param quoting whether a double quote that starts a cell encloses it
 * @param padded whether spaces around cells are only layout
 */
record CsvDialect(char separator, boolean quoting, boolean padded) {
  /** A header with a space after every separator shows that the file is laid out that way. */
  static CsvDialect ofHeader(String line, char separator, boolean quoting) {
    String names = line.stripTrailing();
    int separators = 0;
    int spaced = 0;
    boolean quoted = false;
    for (int i = 0; i < names.length() - 1; i++) {
      quoted ^= quoting && names.charAt(i) == '"';
      if (!quoted && names.charAt(i) == separator) {
        separators++;
        spaced += names.charAt(i + 1) == ' ' ? 1 : 0;
      }
    }
    return new CsvDialect(
        separator, quoting, separator != ' ' && spaced > 0 && spaced == separators);
  }
}
