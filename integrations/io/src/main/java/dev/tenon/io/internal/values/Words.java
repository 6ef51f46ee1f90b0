package dev.tenon.io.internal.values;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Works on eight bytes at a time, as a {@code long} whose lowest byte is the first. */
public final class Words {
  /** The top bit of each byte. A word of flags has no other bit set. */
  public static final long TOP_BITS = 0x8080808080808080L;

  private static final long ONES = 0x0101010101010101L;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  /** The bytes from an index on, with zeros past the array's end. */
  public static long at(byte[] bytes, int index) {
    return index <= bytes.length - Long.BYTES ? whole(bytes, index) : last(bytes, index);
  }

  /** The same where there are eight. */
  public static long whole(byte[] bytes, int index) {
    return (long) LONGS.get(bytes, index);
  }

  private static long last(byte[] bytes, int index) {
    long word = 0;
    for (int i = bytes.length - 1; i >= index; i--) {
      word = word << Byte.SIZE | (bytes[i] & 0xFF);
    }
    return word;
  }

  /** A word with an ASCII character in each byte. */
  public static long repeated(char ascii) {
    return ascii * ONES;
  }

  /** Flags the bytes that are a {@linkplain #repeated repeated} character. */
  public static long matches(long word, long repeated) {
    return ~((((word & ~TOP_BITS) ^ repeated) + ~TOP_BITS) | word) & TOP_BITS;
  }

  /** Whether some bytes hold an ASCII character. */
  public static boolean contain(byte[] bytes, char ascii) {
    long repeated = repeated(ascii);
    int last = Math.max(0, bytes.length - Long.BYTES);
    long found = matches(at(bytes, last), repeated);
    for (int index = 0; index < last; index += Long.BYTES) {
      found |= matches(whole(bytes, index), repeated);
    }
    return found != 0;
  }

  /** A mask of the lowest bits, of which there may be more than 64. */
  public static long lowBits(int count) {
    return count >= Long.SIZE ? -1 : (1L << count) - 1;
  }
}
