package dev.tenon.spark.internal;

import org.apache.spark.sql.internal.SQLConf;

/** How work is cut up, by the settings that Spark SQL has for the same. */
record Sizes(long largestPiece, long smallestPiece, int parallelism, long broadcastBytes) {
  private static final int LARGEST_BLOCK = 1 << 16;
  private static final int MOST_PARTITIONS = 1 << 20;

  /** A broadcast table is one array. */
  private static final long LARGEST_BROADCAST = 1 << 30;

  static Sizes of(SQLConf settings, int parallelism) {
    return new Sizes(
        Math.max(1, settings.filesMaxPartitionBytes()),
        Math.max(1, settings.filesOpenCostInBytes()),
        parallelism,
        Math.min(LARGEST_BROADCAST, settings.autoBroadcastJoinThreshold()));
  }

  long pieceBytes(long total) {
    return Math.min(largestPiece, Math.max(smallestPiece, total / parallelism + 1));
  }

  int partitions(long total) {
    long each = pieceBytes(total);
    return (int) Math.max(1, Math.min(MOST_PARTITIONS, (total + each - 1) / each));
  }

  /** Well under a piece, as a sort's bounds are chosen among the first rows of blocks. */
  int blockBytes() {
    return (int) Math.min(LARGEST_BLOCK, pieceBytes(0) / 8);
  }
}
