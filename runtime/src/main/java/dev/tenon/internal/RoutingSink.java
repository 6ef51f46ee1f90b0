package dev.tenon.internal;

import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.spi.Load;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Several sinks that act as one: all are staged before any commits.
 *
 * @param route the indexes of the sinks that should have a row
 */
public record RoutingSink<T>(List<Sink<T>> sinks, Function<T, List<Integer>> route)
    implements Sink<T> {

  @Override
  public Optional<RecordSchema<T>> schema() {
    return sinks.stream().flatMap(sink -> sink.schema().stream()).findFirst();
  }

  @Override
  public Write<T> begin() throws IOException {
    Deque<Write<T>> uncommitted = new ArrayDeque<>();
    Cleanup.onFailure(
        () -> {
          for (Sink<T> sink : sinks) {
            uncommitted.add(sink.begin());
          }
        },
        () -> Cleanup.each(uncommitted, Write::abort));
    return new Writes<>(List.copyOf(uncommitted), uncommitted, route);
  }

  private record Writes<T>(
      List<Write<T>> all, Deque<Write<T>> uncommitted, Function<T, List<Integer>> route)
      implements Load<T> {
    @Override
    public void join(Run run) {
      for (Write<T> write : all) {
        if (write instanceof Load<T> load) {
          load.join(run);
        }
      }
    }

    @Override
    public List<Problem> problemsOf(T row) {
      if (all.stream().noneMatch(Load.class::isInstance)) {
        return List.of();
      }
      return route.apply(row).stream()
          .map(all::get)
          .flatMap(
              write ->
                  write instanceof Load<T> load ? load.problemsOf(row).stream() : Stream.empty())
          .distinct()
          .toList();
    }

    @Override
    public Writer<T> writer(int part) throws IOException {
      List<Writer<T>> writers = new ArrayList<>();
      Cleanup.onFailure(
          () -> {
            for (Write<T> write : uncommitted) {
              writers.add(write.writer(part));
            }
          },
          () -> Cleanup.each(writers, Writer::close));
      return new Writer<>() {
        @Override
        public void write(T row) throws IOException {
          for (int sink : route.apply(row)) {
            writers.get(sink).write(row);
          }
        }

        @Override
        public void close() throws IOException {
          Cleanup.each(writers, Writer::close);
        }
      };
    }

    @Override
    public void prepare() throws IOException {
      for (Write<T> write : uncommitted) {
        write.prepare();
      }
    }

    @Override
    public void commit() throws IOException {
      for (int committed = 0; !uncommitted.isEmpty(); committed++) {
        try {
          uncommitted.getFirst().commit();
        } catch (IOException | RuntimeException e) {
          if (committed == 0) {
            throw e;
          }
          throw new TenonException(
              "%s; the first %d of the %d sinks had already committed"
                  .formatted(
                      Failures.unwritable(e).getMessage(),
                      committed,
                      committed + uncommitted.size()),
              e);
        }
        uncommitted.removeFirst();
      }
    }

    @Override
    public void abort() throws IOException {
      // Last first, as loads that share a transaction have their savepoints inside one another.
      Cleanup.each(uncommitted::descendingIterator, Write::abort);
    }
  }
}
