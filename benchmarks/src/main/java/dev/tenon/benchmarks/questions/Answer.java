package dev.tenon.benchmarks.questions;

import dev.tenon.annotations.Schema;
import org.jspecify.annotations.Nullable;

/** The rows of the answers, which every side builds, on either table. */
public final class Answer {
  private Answer() {}

  record ByText(String id1, long v1) {}

  record ByTwoTexts(String id1, @Nullable String id2, long v1) {}

  public record SumAndMean(String id3, long v1, @Nullable Double v3) {}

  record Means(int id4, double v1, double v2, @Nullable Double v3) {}

  record Sums(int id6, long v1, long v2, double v3) {}

  record MedianAndDeviation(
      int id4, int id5, @Nullable Double median, @Nullable Double deviation) {}

  record Range(String id3, int range) {}

  record Largest(int id6, double v3) {}

  record Correlation(@Nullable String id2, int id4, @Nullable Double r2) {}

  record ByAll(
      String id1,
      @Nullable String id2,
      String id3,
      int id4,
      int id5,
      int id6,
      double v3,
      long count) {}

  public record ByRegion(@Nullable String region, long count, long amount) {}

  @Schema
  public record Reshaped(
      String id1,
      @Nullable String id2,
      String id3,
      Ids ids,
      int v1,
      int v2,
      @Nullable Double v3,
      int total) {}

  public record Ids(int id4, int id5, int id6) {}

  /** Stands for rows that were read and used, but not kept. */
  record Checksum(long rows, long sumOfHashes) {}
}
