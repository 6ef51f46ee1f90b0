package dev.tenon.parquet.internal;

import java.nio.ByteBuffer;

/** Little-endian bytes in the heap, of any number. */
final class GrowingBuffer {
  private static final int FIRST_CAPACITY = 64;

  private ByteBuffer bytes = Stretch.wrap(new byte[FIRST_CAPACITY]);

  /** The buffer, with room for so many more from its position on. */
  ByteBuffer room(int count) {
    if (bytes.remaining() < count) {
      int capacity =
          Math.max(Math.addExact(bytes.position(), count), bytes.capacity() + bytes.capacity() / 2);
      bytes = Stretch.wrap(new byte[capacity]).put(bytes.flip());
    }
    return bytes;
  }

  int size() {
    return bytes.position();
  }

  /** Its bytes are at the start of this array, until it grows. */
  @SuppressWarnings("ByteBufferBackingArray") // It wraps a whole array.
  byte[] array() {
    return bytes.array();
  }

  /** Empties it. What it had is good until more is put in. */
  ByteBuffer take() {
    ByteBuffer taken = Stretch.wrap(array()).limit(size());
    bytes.clear();
    return taken;
  }
}
