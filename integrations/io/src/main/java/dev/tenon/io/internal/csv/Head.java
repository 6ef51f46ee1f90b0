package dev.tenon.io.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.io.internal.table.CellBlock;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The first lines of a file, held so that they can be read in several ways. Lines count from 1. */
final class Head {
  static final int MAX_CHARS = 1 << 20;
  private static final int CHUNK = 4096;
  private static final int TOKENIZED_AT_ONCE = 256;
  private static final Tokenizer.Wanted ALL =
      new Tokenizer.Wanted(Integer.MAX_VALUE, any -> true, Integer.MAX_VALUE);

  private final InputStream rest;
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
  private final boolean cutShort;
  private byte[] text = new byte[CHUNK];
  private int length;
  private int characters;
  private boolean whole;

  /** Reads this many lines of UTF-8, unless the file or the room ends first. */
  Head(InputStream utf8, int lines) throws IOException {
    rest = utf8;
    while (!whole
        && lineStarts.size() <= lines
        && characters < MAX_CHARS
        && length < 4 * MAX_CHARS) {
      if (length == text.length) {
        text = Arrays.copyOf(text, 2 * length);
      }
      int count = utf8.read(text, length, Math.min(CHUNK, text.length - length));
      whole = count < 0;
      int end = length + Math.max(0, count);
      for (int i = length; i < end; i++) {
        characters += (text[i] & 0xC0) == 0x80 ? 0 : 1;
        if (i > 0 && (text[i - 1] == '\n' || (text[i - 1] == '\r' && text[i] != '\n'))) {
          lineStarts.add(i);
        }
      }
      length = end;
    }
    if (whole && length > 0) {
      lineStarts.add(length);
    }
    CharBuffer unusedAsItOnlyChecks =
        UTF_8.newDecoder().decode(ByteBuffer.wrap(text, 0, lineStarts.get(lines())));
    cutShort = !whole && lines() < lines;
  }

  /** How many lines are here in full. */
  int lines() {
    return lineStarts.size() - 1;
  }

  /** Whether they are all that the file has. */
  boolean isWhole() {
    return whole;
  }

  /** Whether the room ran out before the lines that were asked for. */
  boolean isCutShort() {
    return cutShort;
  }

  String line(int line) {
    int start = lineStarts.get(line - 1);
    return new String(text, start, lineStarts.get(line) - start, UTF_8);
  }

  /** The cells of the row that starts on a line; none if its quotes make no sense. */
  List<String> cells(int line, CsvDialect dialect) {
    int start = lineStarts.get(line - 1);
    InputStream held = new ByteArrayInputStream(text, start, lineStarts.get(lines()) - start);
    try {
      CellBlock block = new Tokenizer(held, TOKENIZED_AT_ONCE, dialect, ALL, line).next();
      return block == null ? List.of() : block.texts(0);
    } catch (IOException malformed) {
      return List.of();
    }
  }

  /** Whether the text of a row stops within a quoted cell. */
  static boolean endsInQuotes(String row, CsvDialect dialect) {
    try {
      CellBlock unused =
          new Tokenizer(
                  new ByteArrayInputStream(row.getBytes(UTF_8)), TOKENIZED_AT_ONCE, dialect, ALL, 1)
              .next();
      return false;
    } catch (IOException e) {
      return e instanceof MalformedCsv malformed
          && malformed.fault == MalformedCsv.Fault.UNCLOSED_QUOTE;
    }
  }

  /** How many lines a row with these cells takes. */
  static int linesOf(List<String> cells) {
    return (int) (String.join(" ", cells) + " ").lines().count();
  }

  /** The file's bytes from the start of a line on. Closing them closes the file. */
  InputStream from(int line) {
    int start = lineStarts.get(line - 1);
    return new SequenceInputStream(new ByteArrayInputStream(text, start, length - start), rest);
  }
}
