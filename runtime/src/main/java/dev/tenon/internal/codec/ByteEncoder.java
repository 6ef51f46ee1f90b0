package dev.tenon.internal.codec;

import dev.tenon.spi.Encoder;
import java.util.Arrays;

/** Writes into an array that grows. Small numbers, of either sign, take few bytes. */
public final class ByteEncoder implements Encoder {
  private static final int LONGEST_NUMBER = 10;
  private static final int LONGEST_CHAR = 3;

  private byte[] bytes = new byte[64];
  private int size;

  @Override
  public void putLong(long value) {
    reserve(LONGEST_NUMBER);
    putUnsigned(value << 1 ^ value >> 63);
  }

  private void putUnsigned(long bits) {
    for (; (bits & ~0x7FL) != 0; bits >>>= 7) {
      bytes[size++] = (byte) (bits | 0x80);
    }
    bytes[size++] = (byte) bits;
  }

  @Override
  public void putDouble(double value) {
    putFixed(Double.doubleToRawLongBits(value));
  }

  /** Always in eight bytes. */
  public void putFixed(long bits) {
    reserve(Long.BYTES);
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      bytes[size++] = (byte) (bits >>> shift);
    }
  }

  /** Char by char, as UTF-8 would lose half of a surrogate pair. */
  @Override
  public void putString(String value) {
    putLong(value.length());
    reserve(Math.multiplyExact(value.length(), LONGEST_CHAR));
    for (int i = 0; i < value.length(); i++) {
      putUnsigned(value.charAt(i));
    }
  }

  @Override
  public void putBytes(byte[] value) {
    putLong(value.length);
    append(value);
  }

  /** Adds what another encoder wrote. */
  public void append(byte[] encoded) {
    reserve(encoded.length);
    System.arraycopy(encoded, 0, bytes, size, encoded.length);
    size += encoded.length;
  }

  private void reserve(int more) {
    if (bytes.length - size < more) {
      bytes =
          Arrays.copyOf(
              bytes, Math.max(Math.addExact(size, more), bytes.length + bytes.length / 2));
    }
  }

  public int size() {
    return size;
  }

  /** Gives what was written, and starts again. */
  public byte[] take() {
    byte[] written = Arrays.copyOf(bytes, size);
    size = 0;
    return written;
  }
}
