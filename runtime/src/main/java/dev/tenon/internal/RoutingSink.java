package dev.tenon.internal;

import dev.tenon.RecordSchema;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Several sinks that act as one: all are staged before any commits. */
public record RoutingSink<T>(List<Sink<T>> sinks, Route<T> route) implements Sink<T> {
  /** Writes a row to those of the sinks' writers that should have it. */
  public interface Route<T> {
    void write(T row, List<Writer<T>> writers) throws IOException;
  }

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
    return new Writes<>(uncommitted, route);
  }

  private record Writes<T>(Deque<Write<T>> uncommitted, Route<T> route) implements Write<T> {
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
          route.write(row, writers);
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
      Cleanup.each(uncommitted, Write::abort);
    }
  }
}
