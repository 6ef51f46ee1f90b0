package dev.tenon.internal;

import dev.tenon.Source;
import dev.tenon.spi.TableSplit;
import dev.tenon.spi.ValidSource;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One split, to be read in one run.
 *
 * @param ahead whether a thread is free to read it ahead of the stage that takes its rows
 */
record Reading<T>(Source.Split<T> split, Origins.Input input, boolean ahead) {
  static <T> List<Reading<T>> of(Source<T> source, Origins origins, int threads) {
    try {
      List<Source.Split<T>> splits = source.splits();
      // Only Tenon's own formats: a user's reader is promised one thread from start to end.
      boolean ahead = threads > 1 && splits.size() == 1 && source instanceof ValidSource;
      return splits.stream()
          .map(split -> new Reading<>(split, origins.register(split.name()), ahead))
          .toList();
    } catch (Exception e) {
      throw Failures.unreadable("the source", e);
    }
  }

  Partition<T> records() {
    return scheduled(out -> SplitPump.ofRecords(split, input, out));
  }

  /** Those fields of a split that is a table, with no record built. */
  Partition<ColumnRange> columns(int[] needed) {
    TableSplit<T> table = (TableSplit<T>) split;
    UnaryOperator<ColumnRange> handOver =
        ahead ? range -> range.copy(table.schema().fields(), needed) : range -> range;
    return scheduled(out -> SplitPump.ofColumns(table, input, needed, handOver, out));
  }

  private <R> Partition<R> scheduled(Partition<R> rows) {
    return ahead ? ReadAhead.of(rows) : rows;
  }
}
