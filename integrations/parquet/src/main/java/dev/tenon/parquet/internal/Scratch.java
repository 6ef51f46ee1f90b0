package dev.tenon.parquet.internal;

import dev.tenon.internal.format.Batches;
import java.util.stream.IntStream;

/** Arrays as long as a batch, which the columns of one reader use in turn. */
final class Scratch {
  /** Each number from 0 at its own index. */
  final int[] ascending = IntStream.range(0, Batches.ROWS).toArray();

  final int[] indexes = new int[Batches.ROWS];
  final int[] rows = new int[Batches.ROWS];
  final long[] numbers = new long[Batches.ROWS];
}
