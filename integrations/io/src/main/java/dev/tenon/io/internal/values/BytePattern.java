package dev.tenon.io.internal.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A short text as UTF-8, which is compared by words: a call to compare arrays would cost more. */
public final class BytePattern {
  private final int length;
  private final long[] wholeWords;
  private final long rest;
  private final long restMask;

  private BytePattern(byte[] bytes) {
    length = bytes.length;
    wholeWords = new long[length / Long.BYTES];
    Arrays.setAll(wholeWords, index -> Words.whole(bytes, index * Long.BYTES));
    rest = Words.at(bytes, wholeWords.length * Long.BYTES);
    restMask = Words.lowBits(length % Long.BYTES * Byte.SIZE);
  }

  public static BytePattern of(String text) {
    return new BytePattern(text.getBytes(UTF_8));
  }

  public int length() {
    return length;
  }

  /** The array must have its length from that index on. */
  public boolean isAt(byte[] bytes, int index) {
    int at = index;
    for (long word : wholeWords) {
      if (Words.whole(bytes, at) != word) {
        return false;
      }
      at += Long.BYTES;
    }
    return (Words.at(bytes, at) & restMask) == rest;
  }
}
