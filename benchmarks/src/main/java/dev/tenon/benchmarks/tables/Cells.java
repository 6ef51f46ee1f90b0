package dev.tenon.benchmarks.tables;

import org.jspecify.annotations.Nullable;

/** A row of either table, so that the Streams side is written once. */
public interface Cells {
  String id1();

  @Nullable String id2();

  String id3();

  int id4();

  int id5();

  int id6();

  int v1();

  int v2();

  /** Whether {@code v3} is present. */
  boolean hasMeasure();

  /** A {@code v3} that is present, unboxed. */
  double measure();
}
