package dev.tenon.io.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.io.internal.values.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of a stream that are next to be read. None gets in that is not UTF-8. */
public final class Utf8Buffer {
  public static final int END = -1;

  /** How many bytes one mask covers. So many can be read past the limit. */
  public static final int STRIDE = Long.SIZE;

  private static final int CHECKED_AT_ONCE = 2048;

  public final byte[] bytes;
  public int position;
  public int limit;

  private final InputStream in;
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private final ByteBuffer unchecked = ByteBuffer.allocate(CHECKED_AT_ONCE + STRIDE);
  private final CharBuffer discarded = CharBuffer.allocate(CHECKED_AT_ONCE + STRIDE);
  private long afterNonAscii;
  private boolean ended;
  private @Nullable CharacterCodingException fault;

  /** It must have room for one character at least. */
  public Utf8Buffer(InputStream in, int capacity) {
    this.in = in;
    bytes = new byte[capacity + STRIDE];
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
    int kept = limit - position;
    System.arraycopy(bytes, position, bytes, 0, kept);
    position = 0;
    limit = kept;
    while (!ended && limit == kept) {
      int count = in.read(bytes, kept, bytes.length - STRIDE - kept);
      ended = count < 0;
      limit = endOfValid(kept, kept + Math.max(0, count));
    }
    if (limit == kept && fault != null) {
      throw fault;
    }
    return limit > kept;
  }

  /**
   * A fault is thrown only when the bytes before it have been read, so that no row is lost to it.
   */
  private int endOfValid(int from, int to) {
    byte[] begun = Arrays.copyOf(unchecked.array(), unchecked.position());
    try {
      check(from, to);
      return to;
    } catch (CharacterCodingException e) {
      fault = e;
      ended = true;
      ByteBuffer all =
          ByteBuffer.allocate(begun.length + to - from)
              .put(begun)
              .put(bytes, from, to - from)
              .flip();
      CoderResult unusedAsItStopsAtTheFault =
          UTF_8.newDecoder().decode(all, CharBuffer.allocate(all.limit()), true);
      return from + Math.max(0, all.position() - begun.length);
    }
  }

  /**
   * Gives the decoder only what can be wrong: the bytes that are not ASCII, and the first after
   * each run of them.
   */
  private void check(int from, int to) throws CharacterCodingException {
    byte[] gathered = unchecked.array();
    int count = unchecked.position();
    for (int at = from; at < to; at += STRIDE) {
      long any = afterNonAscii;
      for (int i = 0; i < STRIDE; i += Long.BYTES) {
        any |= Words.whole(bytes, at + i) & Words.TOP_BITS;
      }
      if (any == 0) {
        continue;
      }
      long nonAscii = 0;
      for (int i = 0; i < STRIDE; i += Long.BYTES) {
        nonAscii = Words.appended(nonAscii, Words.whole(bytes, at + i) & Words.TOP_BITS);
      }
      int length = Math.min(STRIDE, to - at);
      long wanted = (nonAscii | nonAscii << 1 | afterNonAscii) & Words.lowBits(length);
      afterNonAscii = nonAscii >>> (length - 1) & 1;
      for (; wanted != 0; wanted &= wanted - 1) {
        gathered[count++] = bytes[at + Long.numberOfTrailingZeros(wanted)];
      }
      count = count >= CHECKED_AT_ONCE ? decode(count) : count;
    }
    decode(count);
  }

  /** Gives how many bytes are left, of a character that is not yet whole. */
  private int decode(int count) throws CharacterCodingException {
    CoderResult result = decoder.decode(unchecked.position(count).flip(), discarded.clear(), ended);
    if (result.isError()) {
      result.throwException();
    }
    return unchecked.compact().position();
  }
}
