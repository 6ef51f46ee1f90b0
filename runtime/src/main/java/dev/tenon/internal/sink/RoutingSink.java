package dev.tenon.internal.sink;

import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Sink;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.cluster.TaskWrite;
import dev.tenon.internal.format.Load;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Several sinks that act as one: all are staged before any commits.
 *
 * @param test chooses the first or the second sink for a row; with none, every sink has every row
 */
public record RoutingSink<T>(List<Sink<T>> sinks, @Nullable Predicate<? super T> test)
    implements Cluster.Writable<T> {
  @Override
  public Optional<RecordSchema<T>> schema() {
    return sinks.stream().flatMap(sink -> sink.schema().stream()).findFirst();
  }

  @Override
  public Write<T> begin() throws IOException {
    return beginEach(Sink::begin);
  }

  @Override
  public Write<T> begin(Cluster cluster) throws IOException {
    return beginEach(cluster::begin);
  }

  private interface Opener<A, R> {
    R open(A from) throws IOException;
  }

  private Write<T> beginEach(Opener<Sink<T>, Write<T>> begin) throws IOException {
    Staged staged = new Staged();
    List<Write<T>> all = new ArrayList<>();
    Cleanup.onFailure(
        () -> {
          for (Sink<T> sink : sinks) {
            all.add(staged.add(begin.open(sink)));
          }
        },
        staged::abort);
    return new Routed<>(all, staged, new Route<>(test));
  }

  private record Route<T>(@Nullable Predicate<? super T> test) implements Serializable {
    /** Of something for each sink, those of the sinks that should have a row. */
    <V> List<V> among(List<V> each, T row) {
      return test == null ? each : List.of(each.get(test.test(row) ? 0 : 1));
    }

    /** Null if no sink has limits. */
    @Nullable Function<T, List<Problem>> limits(List<@Nullable Function<T, List<Problem>>> each) {
      if (each.stream().allMatch(Objects::isNull)) {
        return null;
      }
      List<Function<T, List<Problem>>> checks = new ArrayList<>();
      each.forEach(check -> checks.add(check == null ? unused -> List.of() : check));
      return row ->
          among(checks, row).stream().flatMap(own -> own.apply(row).stream()).distinct().toList();
    }

    <V> Writer<T> writer(List<V> each, Opener<V, Writer<T>> opener) throws IOException {
      List<Writer<T>> writers = new ArrayList<>();
      Cleanup.onFailure(
          () -> {
            for (V one : each) {
              writers.add(opener.open(one));
            }
          },
          () -> Cleanup.each(writers, Writer::close));
      return new Writer<>() {
        @Override
        public void write(T row) throws IOException {
          for (Writer<T> writer : among(writers, row)) {
            writer.write(row);
          }
        }

        @Override
        public void close() throws IOException {
          Cleanup.each(writers, Writer::close);
        }
      };
    }
  }

  private record RoutedParts<T>(List<TaskWrite.Parts<T>> all, Route<T> route)
      implements TaskWrite.Parts<T> {
    @Override
    public Writer<T> writer(int part, long attempt, Load.Buffers buffers) throws IOException {
      return route.writer(all, parts -> parts.writer(part, attempt, buffers));
    }

    @Override
    public @Nullable Function<T, List<Problem>> limits() {
      return route.limits(all.stream().map(TaskWrite.Parts::limits).toList());
    }
  }

  private static final class Routed<T> implements Load<T>, TaskWrite<T> {
    private final List<Write<T>> all;
    private final Staged staged;
    private final Route<T> route;
    private final @Nullable Function<T, List<Problem>> limits;

    Routed(List<Write<T>> all, Staged staged, Route<T> route) {
      this.all = all;
      this.staged = staged;
      this.route = route;
      limits = route.limits(all.stream().map(Routed::limitsOf).toList());
    }

    private static <T> @Nullable Function<T, List<Problem>> limitsOf(Write<T> write) {
      return write instanceof Load<T> load ? load::problemsOf : null;
    }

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
      return limits == null ? List.of() : limits.apply(row);
    }

    @Override
    public Writer<T> writer(int part) throws IOException {
      return route.writer(all, write -> write.writer(part));
    }

    @Override
    public @Nullable Parts<T> parts() {
      List<Parts<T>> each =
          all.stream().flatMap(write -> Stream.ofNullable(TaskWrite.partsOf(write))).toList();
      boolean travels = route.test == null || route.test instanceof Serializable;
      return travels && each.size() == all.size() ? new RoutedParts<>(each, route) : null;
    }

    @Override
    public void keep(int part, long attempt) {
      all.forEach(write -> TaskWrite.keep(write, part, attempt));
    }

    @Override
    public void prepare() throws IOException {
      staged.prepare();
    }

    @Override
    public void commit() throws IOException {
      staged.commit();
    }

    @Override
    public void abort() throws IOException {
      staged.abort();
    }
  }
}
