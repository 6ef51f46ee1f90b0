package dev.tenon.parquet.internal;

import dev.tenon.io.internal.values.Words;
import java.io.EOFException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Reads levels and dictionary codes, which come in runs: of one value repeated, or of bit-packed
 * ones.
 */
final class RunDecoder {
  private final ByteBuffer bytes;
  private final int end;
  private final int width;
  private int position;
  private boolean isReversed;

  // Of the current run.
  private long left;
  private boolean packed;
  private int repeated;
  private long bit;

  /** Of all of a little-endian buffer. */
  RunDecoder(ByteBuffer bytes, int width) {
    this.bytes = bytes;
    this.width = width;
    end = bytes.limit();
  }

  /**
   * For the levels of the oldest writers: one run, with the highest bit of each byte and of each
   * value first.
   */
  static RunDecoder ofOldBits(ByteBuffer bytes, int width) {
    for (int i = 0; i < bytes.limit(); i++) {
      bytes.put(i, (byte) (Integer.reverse(bytes.get(i)) >>> 24));
    }
    RunDecoder decoder = new RunDecoder(bytes, width);
    decoder.isReversed = true;
    decoder.startPacked(bytes.limit());
    return decoder;
  }

  void read(int[] into, int count) throws EOFException {
    for (int done = 0; done < count; ) {
      startRunIfDue();
      int upTo = done + (int) Math.min(left, count - done);
      if (packed) {
        unpack(into, done, upTo);
      } else {
        Arrays.fill(into, done, upTo, repeated);
      }
      left -= upTo - done;
      done = upTo;
    }
    for (int i = 0; isReversed && i < count; i++) {
      into[i] = Integer.reverse(into[i]) >>> (Integer.SIZE - width);
    }
  }

  /** Moves past so many values, if they are plainly all 1. */
  boolean skipOnes(int count) throws EOFException {
    startRunIfDue();
    boolean allOnes = !packed && repeated == 1 && left >= count;
    left -= allOnes ? count : 0;
    return allOnes;
  }

  private void unpack(int[] into, int from, int to) {
    long mask = Words.lowBits(width);
    long at = bit;
    int i = from;
    // A word has at least 57 bits from any place in its first byte.
    for (; width <= 14 && i < to - 3; i += 4, at += 4L * width) {
      long word = bitsFrom(at);
      into[i] = (int) (word & mask);
      into[i + 1] = (int) ((word >>> width) & mask);
      into[i + 2] = (int) ((word >>> (2 * width)) & mask);
      into[i + 3] = (int) ((word >>> (3 * width)) & mask);
    }
    for (; i < to; i++, at += width) {
      into[i] = (int) (bitsFrom(at) & mask);
    }
    bit = at;
  }

  private long bitsFrom(long at) {
    return Pages.wordAt(bytes, (int) (at >>> 3)) >>> (at & 7);
  }

  private void startRunIfDue() throws EOFException {
    while (left == 0) {
      long header = 0;
      int next;
      int shift = 0;
      do {
        next = nextByte();
        header |= (long) (next & 0x7F) << shift;
        shift += 7;
      } while (next >= 0x80 && shift < Integer.SIZE);
      if ((header & 1) == 1) {
        startPacked(header >>> 1);
      } else {
        packed = false;
        left = header >>> 1;
        repeated = 0;
        for (int bits = 0; bits < width; bits += Byte.SIZE) {
          repeated |= nextByte() << bits;
        }
      }
    }
  }

  /** Some writers leave out the bytes that only pad the last group of eight. */
  private void startPacked(long groups) {
    long length = Math.min(groups * width, end - position);
    packed = true;
    left = width == 0 ? groups * Byte.SIZE : length * Byte.SIZE / width;
    bit = (long) position * Byte.SIZE;
    position += (int) length;
  }

  private int nextByte() throws EOFException {
    if (position >= end) {
      throw Pages.tooFewValues();
    }
    return bytes.get(position++) & 0xFF;
  }
}
