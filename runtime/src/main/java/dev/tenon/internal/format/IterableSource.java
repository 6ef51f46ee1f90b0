package dev.tenon.internal.format;

import static java.util.Objects.requireNonNull;

import dev.tenon.Source;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Rows that are already in memory. A row's line is its place, counted from 1. */
public record IterableSource<T>(String name, Iterable<T> rows) implements Source<T> {
  /** What a row counts for when the work is shared out, as if it were a line of a file. */
  private static final int BYTES_PER_ROW = 32;

  public IterableSource {
    requireNonNull(rows, name);
  }

  @Override
  public List<Split<T>> splits() {
    return List.of(
        rows instanceof List<T> list && rows instanceof RandomAccess
            ? new Slice<>(name, list, 0, list.size())
            : new Whole<>(name, rows));
  }

  private record Whole<T>(String name, Iterable<T> rows) implements Split<T> {
    @Override
    public Source.Reader<T> open() {
      Iterator<T> rest = rows.iterator();
      return new Source.Reader<>() {
        private long line;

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

  private record Slice<T>(String name, List<T> rows, int from, int to) implements Divisible<T> {
    @Override
    public long bytes() {
      return BYTES_PER_ROW * ((long) to - from);
    }

    @Override
    public List<Split<T>> divide(int count) {
      long size = (long) to - from;
      long pieces = Math.min(count, size);
      return LongStream.range(0, pieces)
          .<Split<T>>mapToObj(
              i ->
                  new Slice<>(
                      name,
                      rows,
                      from + (int) (size * i / pieces),
                      from + (int) (size * (i + 1) / pieces)))
          .toList();
    }

    @Override
    public Source.Reader<T> open() {
      return new Source.Reader<>() {
        private int next = from;

        @Override
        public boolean read(Output<T> output) {
          int start = next;
          next += Math.min(to - next, Batches.ROWS);
          Object[] batch = rows.subList(start, next).toArray();
          if (output instanceof BulkOutput<T> bulk
              && batch.length > 0
              && !Arrays.asList(batch).contains(null)) {
            bulk.rows(batch, start + 1L);
          } else {
            IntStream.range(start, next).forEach(i -> output.row(rows.get(i), i + 1L));
          }
          return next < to;
        }
      };
    }
  }
}
