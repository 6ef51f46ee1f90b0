package dev.tenon.io.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.io.internal.files.Utf8Buffer;
import dev.tenon.io.internal.values.Words;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.ByteOrderMark;

/**
 * Shows UTF-8 one line at a time, each as if it were the whole input. A parser then cannot run past
 * a broken line into the next, and no line has to fit in memory.
 */
final class LineStream extends InputStream {
  private static final int BUFFER_BYTES = 1 << 17;
  private static final int KEPT_CHARS = 200;
  private static final byte[] BYTE_ORDER_MARK = ByteOrderMark.UTF_8.getBytes();
  private static final long FEEDS = Words.repeated('\n');
  private static final long RETURNS = Words.repeated('\r');

  /** Taken from a word, it shows in one step whether any byte is as low as a line's end. */
  private static final long PAST_RETURNS = Words.repeated((char) ('\r' + 1));

  private final Utf8Buffer in;
  private final byte[] kept = new byte[4 * KEPT_CHARS];
  private int keptLength;

  /** Where the line's bytes start that are still only in the buffer. */
  private int unkept;

  private long line;
  private long readInLine;

  LineStream(InputStream utf8) {
    in = new Utf8Buffer(utf8, BUFFER_BYTES);
  }

  /** Moves to the next line, past what is left of this one; false if there is none. */
  boolean nextLine() throws IOException {
    if (line > 0) {
      while (!isAtEnd()) {
        in.position = lineEnd(in.limit);
      }
      int end = in.peek();
      in.position += end == Utf8Buffer.END ? 0 : 1;
      line++;
      if (end == '\r' && in.peek() == '\n') {
        in.position++;
      }
    } else {
      line++;
    }
    // Files that were joined end to end each bring their own.
    boolean unused = in.skip(BYTE_ORDER_MARK);
    boolean more = in.peek() != Utf8Buffer.END;
    keptLength = 0;
    readInLine = 0;
    unkept = in.position;
    return more;
  }

  long line() {
    return line;
  }

  /** How many bytes of the current line have been read. */
  long readInLine() {
    return readInLine;
  }

  /** The start of the current line, for a message. */
  String start() {
    keep();
    String start = new String(kept, 0, keptLength, UTF_8);
    return start.substring(0, Math.min(start.length(), KEPT_CHARS));
  }

  private boolean isAtEnd() throws IOException {
    if (in.position == in.limit) {
      refill();
    }
    int next = in.peek();
    return next == Utf8Buffer.END || next == '\n' || next == '\r';
  }

  private void refill() throws IOException {
    keep();
    boolean unused = in.extend();
    unkept = in.position;
  }

  private void keep() {
    int count = Math.min(in.position - unkept, kept.length - keptLength);
    System.arraycopy(in.bytes, unkept, kept, keptLength, count);
    keptLength += count;
    unkept = in.position;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (isAtEnd()) {
      return -1;
    }
    int count = lineEnd(Math.min(in.limit, in.position + length)) - in.position;
    System.arraycopy(in.bytes, in.position, into, offset, count);
    in.position += count;
    readInLine += count;
    return count;
  }

  private int lineEnd(int limit) {
    for (int at = in.position; at < limit; at += Long.BYTES) {
      long word = Words.whole(in.bytes, at);
      if (((word - PAST_RETURNS) & ~word & Words.TOP_BITS) != 0) {
        long ends = Words.matches(word, FEEDS) | Words.matches(word, RETURNS);
        if (ends != 0) {
          return Math.min(limit, at + Long.numberOfTrailingZeros(ends) / Byte.SIZE);
        }
      }
    }
    return limit;
  }

  /** Does nothing: each line's parser closes its input, and the next line is still to come. */
  @Override
  public void close() {}
}
