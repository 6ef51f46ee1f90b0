package dev.tenon.internal;

import dev.tenon.spi.Batch;
import dev.tenon.spi.Plan;
import dev.tenon.spi.fold.Groups;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a plan into partitions. Operators that need their whole input run to their end here, on the
 * caller's thread; the rest is chained up, to run when the partitions are pumped.
 */
final class Scheduler {
  private final Sharing sharing;
  private final Origins origins;
  private final Ledger ledger;
  private final int threads;
  private final IdentityHashMap<Plan<?>, List<?>> kept = new IdentityHashMap<>();

  private record Placed<T>(T row, long origin) {}

  Scheduler(Plan<?> root, Origins origins, Ledger ledger, int threads) {
    this.sharing = new Sharing(root);
    this.origins = origins;
    this.ledger = ledger;
    this.threads = threads;
  }

  /** All of a node's rows, as one partition. */
  <T> Partition<T> whole(Plan<T> node) {
    return InOrder.of(partitions(node), threads);
  }

  /** Runs a partition to its end. If it had bad rows that nobody took, so does the run end. */
  <T> void drain(Partition<T> partition, Consumer<Batch<T>> rows) {
    Consumer<Batch<T>> whileWanted =
        batch -> {
          if (!ledger.isDoomed()) {
            rows.accept(batch);
          }
        };
    try (Partition.Pump pump = partition.open(whileWanted, ledger::record)) {
      do {
        ledger.tick();
      } while (pump.step());
    }
    ledger.settle();
  }

  @SuppressWarnings("unchecked") // A node's entry holds partitions of that node's rows.
  private <T> List<Partition<T>> partitions(Plan<T> node) {
    if (!sharing.isShared(node)) {
      return produce(node);
    }
    List<Partition<T>> recorded = (List<Partition<T>>) kept.get(sharing.canonical(node));
    if (recorded == null) {
      recorded = record(produce(node));
      kept.put(sharing.canonical(node), recorded);
    }
    return recorded;
  }

  /** Runs partitions into memory, up to the first that fails: no consumer gets past that one. */
  private <T> List<Partition<T>> record(List<Partition<T>> partitions) {
    List<Recording<T>> recorded = new ArrayList<>();
    Partition<Recording<T>> recordings =
        InOrder.of(partitions.stream().map(Recorder::of).toList(), threads);
    try (Partition.Pump pump =
        recordings.open(batch -> recorded.add(batch.row(0)), ledger::record)) {
      do {
        ledger.tick();
      } while (pump.step()
          && (recorded.isEmpty() || !recorded.get(recorded.size() - 1).hasFailed()));
    }
    return List.copyOf(recorded);
  }

  private <T> List<Partition<T>> produce(Plan<T> node) {
    if (node instanceof Plan.Scan<T> scan) {
      return readings(scan).stream().map(Reading::records).toList();
    }
    if (node instanceof Plan.Checked<T> checked) {
      return run(
          new Plan.Transform<>(checked.input(), new CheckStage<>(checked.check()), List.of()),
          null);
    }
    if (node instanceof Plan.Transform<?, T> transform) {
      return run(transform, null);
    }
    if (node instanceof Plan.Union<T> union) {
      return Stream.concat(partitions(union.first()).stream(), partitions(union.second()).stream())
          .toList();
    }
    if (node instanceof Plan.Limit<T> limit) {
      return prefix(limit.input(), limit.count());
    }
    if (node instanceof Plan.Numbered<T> numbered) {
      return prefix(numbered.input(), Long.MAX_VALUE);
    }
    if (node instanceof Plan.Sort<T> sort) {
      return List.of(sorted(sort));
    }
    @SuppressWarnings("unchecked") // The only node left is a fold, whose row is its state.
    T state = (T) fold((Plan.Fold<?, ?>) node);
    return List.of(Recording.<T>of(out -> out.add(state, 0)));
  }

  private <T> List<Reading<T>> readings(Plan.Scan<T> scan) {
    return Reading.of(scan.source(), origins, threads);
  }

  private <I, O> List<Partition<O>> run(
      Plan.Transform<I, O> transform, @Nullable Supplier<O> newState) {
    List<Groups> tables = new ArrayList<>();
    transform.tables().forEach(table -> drain(whole(table), batch -> tables.add(batch.row(0))));
    StageRunner<I, O> runner = new StageRunner<>(transform.stage(), tables, newState, origins);
    if (transform.input() instanceof Plan.Scan<I> scan && !sharing.isShared(scan)) {
      return readings(scan).stream().map(runner::over).toList();
    }
    return partitions(transform.input()).stream().map(runner::over).toList();
  }

  private <I, S extends Groups> S fold(Plan.Fold<I, S> fold) {
    List<S> merged = new ArrayList<>(1);
    drain(
        InOrder.of(run(fold.feed(), fold.newState()), threads),
        batch -> {
          if (merged.isEmpty()) {
            merged.add(batch.row(0));
          } else {
            merged.get(0).merge(batch.row(0));
          }
        });
    return merged.isEmpty() ? fold.newState().get() : merged.get(0);
  }

  private <T> List<Partition<T>> prefix(Plan<T> input, long limit) {
    Partition<T> rows = whole(input);
    return List.of(out -> new Prefix<>(rows, limit, out));
  }

  private <T> Partition<T> sorted(Plan.Sort<T> sort) {
    List<Placed<T>> rows = new ArrayList<>();
    drain(
        whole(sort.input()),
        batch -> {
          for (int i = 0; i < batch.size(); i++) {
            rows.add(new Placed<>(batch.row(i), batch.origin(i)));
          }
        });
    rows.sort(Comparator.comparing(Placed::row, sort.order()));
    return Recording.of(out -> rows.forEach(placed -> out.add(placed.row(), placed.origin())));
  }
}
