package dev.tenon.processor.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a stage works on a batch of columns, with no record built.
 *
 * @param columns the only fields of the row that are read
 * @param tests what a row must pass before the stage's operations
 * @param probes the tables that it can probe ahead, by the columns in their forms here
 * @param codedKey the key of the fold that it feeds, if dictionary codes can stand for that
 */
public record ColumnPlan(
    List<Column> columns,
    List<RowTest> tests,
    List<ColumnBound> bounds,
    List<BatchProbes.Ahead> probes,
    @Nullable CodedKey codedKey) {
  ColumnPlan with(CodedKey key) {
    return new ColumnPlan(columns, tests, bounds, probes, key);
  }

  /** Whether it goes through a selection of the rows, and so lets a reader defer its columns. */
  public boolean selectsRows() {
    return !tests.isEmpty() || codedKey != null;
  }
}
