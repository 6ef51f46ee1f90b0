package dev.tenon.parquet.internal;

import dev.tenon.internal.format.Batches;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What the columns of one reader share: arrays as long as a batch, and the texts of small
 * dictionaries.
 */
final class Scratch {
  static final int MOST_TEXTS = 1 << 12;

  private static final int LONGEST_TEXT = 64;

  /** Each number from 0 at its own index. */
  final int[] ascending = IntStream.range(0, Batches.ROWS).toArray();

  final int[] indexes = new int[Batches.ROWS];
  final int[] rows = new int[Batches.ROWS];
  final long[] numbers = new long[Batches.ROWS];

  private final Map<String, String> texts = new HashMap<>();

  /**
   * The same instance in each row group, so that a table's key is known without comparing its
   * characters.
   */
  String shared(String text) {
    return texts.size() < MOST_TEXTS && text.length() <= LONGEST_TEXT
        ? texts.computeIfAbsent(text, own -> own)
        : texts.getOrDefault(text, text);
  }
}
