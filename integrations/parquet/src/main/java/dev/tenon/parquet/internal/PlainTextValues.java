package dev.tenon.parquet.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.nio.ByteBuffer;

/** Texts, each after its length. They stay bytes unless they are wanted. */
final class PlainTextValues implements PageValues {
  private final ByteBuffer page;
  private final Object[] target;
  private final int[] starts;
  private int end;

  /**
   * Of a little-endian buffer in the heap, with room for the starts of as many texts as are read at
   * once.
   */
  PlainTextValues(ByteBuffer page, Object[] target, int[] starts) {
    this.page = page;
    this.target = target;
    this.starts = starts;
  }

  @Override
  public void advance(int count) throws EOFException {
    int at = end;
    for (int i = 0; i < count; i++) {
      int room = page.limit() - at - Integer.BYTES;
      int length = room < 0 ? -1 : page.getInt(at);
      if (length < 0 || length > room) {
        throw Pages.tooFewValues();
      }
      starts[i] = at + Integer.BYTES;
      at += Integer.BYTES + length;
    }
    end = at;
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // It wraps a page, and the offset is added.
  public void store(int[] indexes, int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      int start = starts[indexes[i]];
      target[rows[i]] =
          new String(
              page.array(), page.arrayOffset() + start, page.getInt(start - Integer.BYTES), UTF_8);
    }
  }

  @Override
  public boolean canFail() {
    return false;
  }
}
