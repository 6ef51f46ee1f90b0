package dev.tenon.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;

/** Rows that are already in memory. A row's line is its place, counted from 1. */
public record IterableSource<T>(String name, Iterable<T> rows) implements Source<T> {
  /** Fewer rows than this are not worth a thread. */
  private static final int MIN_SPLIT_ROWS = 1 << 16;

  /** Fixed, so that floating-point sums come out the same on every machine. */
  private static final int MAX_SPLITS = 8;

  public IterableSource {
    requireNonNull(rows, name);
  }

  @Override
  public List<Split<T>> splits() {
    if (!(rows instanceof List<T> list && rows instanceof RandomAccess)) {
      return List.of(new Slice<>(name, rows, 0));
    }
    long size = list.size();
    long count = Math.max(1, Math.min(MAX_SPLITS, size / MIN_SPLIT_ROWS));
    List<Split<T>> splits = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int from = (int) (size * i / count);
      splits.add(new Slice<>(name, list.subList(from, (int) (size * (i + 1) / count)), from));
    }
    return splits;
  }

  private record Slice<T>(String name, Iterable<T> rows, long linesBefore) implements Split<T> {
    @Override
    public Source.Reader<T> open() {
      Iterator<T> rest = rows.iterator();
      return new Source.Reader<>() {
        private long line = linesBefore;

        @Override
        public boolean read(Output<T> output) {
          if (!rest.hasNext()) {
            return false;
          }
          output.row(rest.next(), ++line);
          return true;
        }
      };
    }
  }
}
