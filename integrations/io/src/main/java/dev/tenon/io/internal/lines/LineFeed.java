package dev.tenon.io.internal.lines;

import dev.tenon.io.internal.files.Input;
import java.io.IOException;
import java.io.Reader;

/**
 * Shows a text one line at a time, each as if it were the whole input. A parser then cannot run
 * past a broken line into the next, and no line has to fit in memory.
 */
public final class LineFeed extends Reader {
  private static final int KEPT_CHARS = 200;

  private final Reader text;
  private final char[] buffer = new char[8192];
  private final char[] kept = new char[KEPT_CHARS];
  private final char[] chunk = new char[1024];
  private int keptLength;
  private int position;
  private int end;
  private long line;

  public LineFeed(Reader text) {
    this.text = text;
  }

  /** Moves to the next line, past what is left of this one; false if there is none. */
  public boolean nextLine() throws IOException {
    if (line > 0) {
      while (hasMore() && !isLineEnd(buffer[position])) {
        position++;
      }
      if (hasMore() && buffer[position++] == '\r' && hasMore() && buffer[position] == '\n') {
        position++;
      }
    }
    line++;
    keptLength = 0;
    return hasMore();
  }

  public long line() {
    return line;
  }

  /** What is left of the current line. */
  public String rest(Input input) throws IOException {
    StringBuilder rest = new StringBuilder();
    for (int count = read(chunk); count >= 0; count = read(chunk)) {
      if (rest.append(chunk, 0, count).length() > Input.DEFAULT_MAX_FIELD_SIZE) {
        throw input.error(
            line,
            "the line is longer than the limit of " + Input.DEFAULT_MAX_FIELD_SIZE + " characters",
            null);
      }
    }
    return rest.toString();
  }

  /** The start of the current line, for a message. */
  public String start() {
    return new String(kept, 0, keptLength);
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (!hasMore() || isLineEnd(buffer[position])) {
      return -1;
    }
    int limit = Math.min(length, end - position);
    int count = lineEnd(position, position + limit) - position;
    System.arraycopy(buffer, position, into, offset, count);
    int keep = Math.min(count, KEPT_CHARS - keptLength);
    System.arraycopy(buffer, position, kept, keptLength, keep);
    keptLength += keep;
    position += count;
    return count;
  }

  private int lineEnd(int from, int to) {
    char[] chars = buffer;
    for (int i = from; i < to; i++) {
      if (isLineEnd(chars[i])) {
        return i;
      }
    }
    return to;
  }

  private static boolean isLineEnd(char c) {
    return c <= '\r' && (c == '\n' || c == '\r');
  }

  private boolean hasMore() throws IOException {
    if (position == end) {
      position = 0;
      end = 0;
      end = Math.max(0, text.read(buffer));
    }
    return position < end;
  }

  /** Does nothing: each line's parser closes its input, and the next line is still to come. */
  @Override
  public void close() {}
}
