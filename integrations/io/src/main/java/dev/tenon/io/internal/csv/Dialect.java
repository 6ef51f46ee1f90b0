package dev.tenon.io.internal.csv;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;

/**
 * How one file's text is cut into cells.
 *
 * @param padded whether spaces stand around quoted cells, which takes FastCSV's slower parser
 */
record Dialect(char separator, char quote, boolean padded) {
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
