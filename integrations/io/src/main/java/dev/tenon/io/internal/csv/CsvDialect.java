package dev.tenon.io.internal.csv;

/**
 * How one file's text is cut into cells.
 *
 * @param quoting whether a double quote that starts a cell encloses it
 * @param padded whether spaces around cells are only layout
 * @param comment what starts a line that is no row, or {@link #NONE}
 * @param escape what makes a quote, a separator or another escape plain text, or {@link #NONE}
 */
record CsvDialect(char separator, boolean quoting, boolean padded, char comment, char escape) {
  /** No byte is this. */
  static final char NONE = '\uFFFE';

  CsvDialect(char separator, boolean quoting, boolean padded) {
    this(separator, quoting, padded, NONE, NONE);
  }

  /** A header with a space after every separator shows that the file is laid out that way. */
  CsvDialect withHeader(String line) {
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
        separator,
        quoting,
        separator != ' ' && spaced > 0 && spaced == separators,
        comment,
        escape);
  }
}
