package dev.tenon.io.internal.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.CharArrayReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** The first lines of a file, held so that they can be read in several ways. Lines count from 1. */
final class Head {
  static final int MAX_CHARS = 1 << 20;
  private static final int CHUNK = 4096;

  private final Reader rest;
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
  private char[] text = new char[CHUNK];
  private int length;
  private boolean whole;

  /** Reads this many lines, unless the file or the room ends first. */
  Head(Reader reader, int lines) throws IOException {
    rest = reader;
    while (!whole && lineStarts.size() <= lines && length < MAX_CHARS) {
      if (length == text.length) {
        text = Arrays.copyOf(text, 2 * length);
      }
      int count = reader.read(text, length, Math.min(CHUNK, text.length - length));
      whole = count < 0;
      int end = length + Math.max(0, count);
      for (int i = Math.max(1, length); i < end; i++) {
        if (text[i - 1] == '\n' || (text[i - 1] == '\r' && text[i] != '\n')) {
          lineStarts.add(i);
        }
      }
      length = end;
    }
    if (whole && length > 0) {
      lineStarts.add(length);
    }
  }

  /** How many lines are here in full. */
  int lines() {
    return lineStarts.size() - 1;
  }

  /** Whether the room ran out before the lines that were asked for. */
  boolean isCutShort() {
    return !whole && length >= MAX_CHARS;
  }

  String line(int line) {
    int start = lineStarts.get(line - 1);
    return new String(text, start, lineStarts.get(line) - start);
  }

  /** The cells of the row that starts on a line; none if its quotes make no sense. */
  List<String> cells(int line, CsvDialect dialect) {
    int start = lineStarts.get(line - 1);
    Reader held = new CharArrayReader(text, start, lineStarts.get(lines()) - start);
    try {
      Iterator<CsvRecord> rows = dialect.tokenizer().ofCsvRecord(held).iterator();
      return rows.hasNext() ? rows.next().getFields() : List.of();
    } catch (CsvParseException e) {
      return List.of();
    }
  }

  /** The file's text from the start of a line on. Closing it closes the file. */
  Reader from(int line) throws IOException {
    int start = lineStarts.get(line - 1);
    PushbackReader joined = new PushbackReader(rest, Math.max(1, length - start));
    joined.unread(text, start, length - start);
    return joined;
  }
}
