package dev.tenon.io.internal.files;

import java.io.Serializable;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The bytes of a file that one task reads.
 *
 * @param linesBefore the lines before them, if their rows count lines from their own start
 */
public record ByteRange(long from, long to, long linesBefore) implements Serializable {
  /** Ranges of one length that cover a file. There is one at least. */
  public static List<ByteRange> cover(long size, long mostBytes) {
    long count = Math.max(1, (size + mostBytes - 1) / mostBytes);
    long each = (size + count - 1) / count;
    return LongStream.range(0, count)
        .mapToObj(i -> new ByteRange(Math.min(size, i * each), Math.min(size, (i + 1) * each), 0))
        .toList();
  }
}
