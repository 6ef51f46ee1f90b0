package dev.tenon.io.internal.values;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/** Copies {@link Words} out of an array of bytes, from any index. */
public final class WordView {
  /** One for each alignment. Making one for each copy would give HotSpot far more to compile. */
  private final LongBuffer[] views = new LongBuffer[Long.BYTES];

  /** The array must be a word long at least. */
  public WordView(byte[] bytes) {
    for (int first = 0; first < views.length; first++) {
      views[first] =
          ByteBuffer.wrap(bytes).position(first).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    }
  }

  /** Fills the start of an array with the words from an index on. */
  public void copy(int index, long[] words, int count) {
    views[index % Long.BYTES].get(index / Long.BYTES, words, 0, count);
  }
}
