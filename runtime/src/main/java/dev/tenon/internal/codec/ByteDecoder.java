package dev.tenon.internal.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tenon.spi.Decoder;
import java.util.Arrays;

/** Reads what a {@link ByteEncoder} wrote. */
public final class ByteDecoder implements Decoder {
  private final byte[] bytes;
  private int position;

  public ByteDecoder(byte[] bytes) {
    this.bytes = bytes;
  }

  public int position() {
    return position;
  }

  public ByteDecoder at(int position) {
    this.position = position;
    return this;
  }

  public boolean hasMore() {
    return position < bytes.length;
  }

  @Override
  public long getLong() {
    long bits = getUnsigned();
    return bits >>> 1 ^ -(bits & 1);
  }

  private long getUnsigned() {
    long bits = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[position++];
      bits |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return bits;
      }
    }
  }

  @Override
  public double getDouble() {
    return Double.longBitsToDouble(getFixed());
  }

  public long getFixed() {
    long bits = 0;
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      bits |= (bytes[position++] & 0xFFL) << shift;
    }
    return bits;
  }

  @Override
  public String getString() {
    int length = getInt();
    int ascii = 0;
    while (ascii < length && bytes[position + ascii] >= 0) {
      ascii++;
    }
    if (ascii == length) {
      position += length;
      return new String(bytes, position - length, length, ISO_8859_1);
    }
    char[] chars = new char[length];
    for (int i = 0; i < length; i++) {
      chars[i] = (char) getUnsigned();
    }
    return new String(chars);
  }

  @Override
  public byte[] getBytes() {
    int length = skipBytes();
    return Arrays.copyOfRange(bytes, position - length, position);
  }

  /** Passes over what {@link #getBytes} would give, and says whether it equals these. */
  public boolean nextBytesAre(byte[] wanted) {
    int length = skipBytes();
    return Arrays.equals(bytes, position - length, position, wanted, 0, wanted.length);
  }

  /** Passes over what {@link #getBytes} would give, and says how long it is. */
  public int skipBytes() {
    int length = getInt();
    position += length;
    return length;
  }
}
