package dev.tenon.benchmarks.tables;

import static java.util.Objects.requireNonNull;

import dev.tenon.annotations.Schema;
import org.jspecify.annotations.Nullable;

/** A row of the skewed table, in which a key and a measure may be absent. */
@Schema(skipUnused = true)
public record SparseRow(
    String id1,
    @Nullable String id2,
    String id3,
    int id4,
    int id5,
    int id6,
    int v1,
    int v2,
    @Nullable Double v3)
    implements Cells {
  @Override
  public boolean hasMeasure() {
    return v3 != null;
  }

  @Override
  public double measure() {
    return requireNonNull(v3);
  }
}
