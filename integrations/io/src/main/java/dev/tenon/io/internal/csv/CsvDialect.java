package dev.tenon.io.internal.csv;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;

/**
 * How one file's text is cut into cells.
 *
 * @param padded whether spaces around cells are only layout, which takes FastCSV's slower parser
 */
record CsvDialect(char separator, char quote, boolean padded) {
  /** A header with a space after every separator shows that the file is laid out that way. */
  static CsvDialect ofHeader(String line, char separator, char quote) {
    String names = line.stripTrailing();
    int separators = 0;
    int spaced = 0;
    boolean quoted = false;
    for (int i = 0; i < names.length() - 1; i++) {
      quoted ^= names.charAt(i) == quote;
      if (!quoted && names.charAt(i) == separator) {
        separators++;
        spaced += names.charAt(i + 1) == ' ' ? 1 : 0;
      }
    }
    return new CsvDialect(separator, quote, separator != ' ' && spaced > 0 && spaced == separators);
  }

  /** A tokenizer that hands over every row as it is, and fails on a quote that is left open. */
  CsvReader.CsvReaderBuilder tokenizer() {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .quoteCharacter(quote)
        .trimWhitespacesAroundQuotes(padded)
        .skipEmptyLines(false)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
  }

  /** The line ends in a stretch of text, where CRLF is one. */
  static int lineEnds(char[] text, int offset, int length) {
    int count = 0;
    for (int i = offset; i < offset + length; i++) {
      if (text[i] == '\r' || (text[i] == '\n' && (i == offset || text[i - 1] != '\r'))) {
        count++;
      }
    }
    return count;
  }

  /** Whether a stretch of text shows nothing. That includes the Ctrl-Z that ends a DOS file. */
  static boolean isBlank(char[] text, int offset, int length) {
    for (int i = offset; i < offset + length; i++) {
      if (text[i] > ' ') {
        return false;
      }
    }
    return true;
  }
}
