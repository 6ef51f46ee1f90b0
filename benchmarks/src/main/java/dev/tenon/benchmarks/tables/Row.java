package dev.tenon.benchmarks.tables;

import dev.tenon.annotations.Schema;

/** A row of the H2O table, of which Tenon parses only the columns that a question reads. */
@Schema(skipUnused = true)
public record Row(
    String id1, String id2, String id3, int id4, int id5, int id6, int v1, int v2, double v3)
    implements Cells {
  @Override
  public boolean hasMeasure() {
    return true;
  }

  @Override
  public double measure() {
    return v3;
  }
}
