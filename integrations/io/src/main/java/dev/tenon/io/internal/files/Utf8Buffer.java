package dev.tenon.io.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CoderResult;
import java.nio.charset.MalformedInputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of a stream that are next to be read. None gets in that is not UTF-8. */
public final class Utf8Buffer {
  public static final int END = -1;

  /** How many bytes one mask covers. So many can be read past the limit. */
  public static final int STRIDE = Long.SIZE;

  private static final int CONTEXT = Utf8Screen.CONTEXT;

  public final byte[] bytes;
  public int position;
  public int limit;

  private final InputStream in;
  private final Utf8Screen screen;

  /** The last bytes that came in, as they were before any reader changed them. */
  private final byte[] last = new byte[CONTEXT];

  private boolean ended;
  private @Nullable CharacterCodingException fault;

  /** It must have room for one character at least. */
  public Utf8Buffer(InputStream in, int capacity) {
    this.in = in;
    bytes = new byte[CONTEXT + capacity + STRIDE];
    screen = new Utf8Screen(bytes);
  }

  /** The next byte, from 0 to 255, or {@link #END}. */
  public int peek() throws IOException {
    return position < limit || refill() ? bytes[position] & 0xFF : END;
  }

  /** Whether some bytes come next. */
  public boolean isAt(byte[] expected) throws IOException {
    if (peek() != (expected[0] & 0xFF)) {
      return false;
    }
    while (limit - position < expected.length) {
      if (!refill()) {
        return false;
      }
    }
    return expected.length == 1
        || Arrays.equals(bytes, position, position + expected.length, expected, 0, expected.length);
  }

  /** The same, and if so moves past them. */
  public boolean skip(byte[] expected) throws IOException {
    boolean found = isAt(expected);
    position += found ? expected.length : 0;
    return found;
  }

  private boolean refill() throws IOException {
    boolean more = extend();
    if (!more && fault != null) {
      throw fault;
    }
    return more;
  }

  /** Adds bytes after those that are left, if there are any more good ones, and room for them. */
  public boolean extend() throws IOException {
    int from = CONTEXT + limit - position;
    System.arraycopy(bytes, position, bytes, CONTEXT, limit - position);
    System.arraycopy(last, 0, bytes, from - CONTEXT, CONTEXT);
    position = CONTEXT;
    limit = from;
    while (!ended && limit == from && from < bytes.length - STRIDE) {
      int count = in.read(bytes, from, bytes.length - STRIDE - from);
      ended = count < 0;
      limit = endOfValid(from, from + Math.max(0, count));
    }
    System.arraycopy(bytes, limit - CONTEXT, last, 0, CONTEXT);

    return limit > from;
  }

  /**
   * A fault is thrown only when the bytes before it have been read, so that no row is lost to it.
   */
  private int endOfValid(int from, int to) {
    // Before an ASCII byte, no character may be cut short.
    bytes[to] = 0;
    if (screen.passes(from, ended ? to + 1 : to)) {
      return to;
    }
    int start = from - CONTEXT;
    while (start < from && (bytes[start] & 0xC0) == 0x80) {
      start++;
    }
    ByteBuffer text = ByteBuffer.wrap(bytes, start, to - start);
    CoderResult result = UTF_8.newDecoder().decode(text, CharBuffer.allocate(to - start), true);
    fault = new MalformedInputException(result.length());
    ended = true;
    return Math.max(from, text.position());
  }
}
