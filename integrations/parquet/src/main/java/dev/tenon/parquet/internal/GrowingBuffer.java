package dev.tenon.parquet.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Little-endian bytes in the heap, of any number. */
final class GrowingBuffer {
  private static final int FIRST_CAPACITY = 64;

  // A ByteBuffer's calls lie too deep to be inlined into the writing of a row.
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private byte[] bytes = new byte[FIRST_CAPACITY];
  private int size;

  void putByte(int value) {
    int at = extend(1);
    bytes[at] = (byte) value;
  }

  void putInt(int value) {
    int at = extend(Integer.BYTES);
    INTS.set(bytes, at, value);
  }

  void putLong(long value) {
    int at = extend(Long.BYTES);
    LONGS.set(bytes, at, value);
  }

  void put(byte[] source, int from, int count) {
    int at = extend(count);
    System.arraycopy(source, from, bytes, at, count);
  }

  /** Gives the index of the new bytes, which may be in a new array. */
  private int extend(int count) {
    int at = size;
    if (bytes.length - at < count) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(at, count), at + at / 2));
    }
    size = at + count;
    return at;
  }

  int size() {
    return size;
  }

  /** Its bytes are at the start of this array, until it grows. */
  byte[] array() {
    return bytes;
  }

  /** Empties it. What it had is good until more is put in. */
  ByteBuffer take() {
    ByteBuffer taken = Stretch.wrap(bytes).limit(size);
    size = 0;
    return taken;
  }
}
