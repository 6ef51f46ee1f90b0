package dev.tenon;

import dev.tenon.internal.plan.PlanNode;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Stage;
import dev.tenon.spi.Task;
import dev.tenon.spi.fold.DoubleSum;
import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.Key;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Plans with stages of the shape that the processor writes. */
final class Plans {
  private Plans() {}

  static <I, O> PlanNode<O> map(Rows<I> rows, Function<I, O> function) {
    return each(rows, (row, task) -> task.emit(function.apply(row)));
  }

  static <I, O> PlanNode.Transform<I, O> each(Rows<I> rows, BiConsumer<I, Task<O>> step) {
    Stage<I, O> stage =
        (Batch<I> batch, Task<O> task) -> {
          for (int i = 0; i < batch.size(); i++) {
            task.at(batch.origin(i));
            try {
              step.accept(batch.row(i), task);
            } catch (RuntimeException e) {
              task.reject(e, "the step", "");
            }
          }
        };
    return new PlanNode.Transform<>(PlanNode.of(rows), stage, List.of());
  }

  static <T> PlanNode<T> take(long count, Rows<T> rows) {
    return new PlanNode.Limit<>(PlanNode.of(rows), count);
  }

  static <T> PlanNode<T> union(Rows<T> first, Rows<T> second) {
    return new PlanNode.Union<>(PlanNode.of(first), PlanNode.of(second));
  }

  /** The sum of a function of the numbers for each last digit, in order of first appearance. */
  static PlanNode<Double> sumByLastDigit(Rows<Long> rows, ToDoubleFunction<Long> value) {
    PlanNode.Transform<Long, Sums> feed =
        each(
            rows,
            (row, task) -> {
              Sums sums = task.state();
              double term = value.applyAsDouble(row);
              sums.totals.add(sums.add(sums.key.number(0, row % 10)), term);
            });
    return each(
        new PlanNode.Fold<>(feed, Sums::new),
        (sums, task) ->
            IntStream.range(task.firstGroup(), task.endGroup())
                .forEach(g -> task.emit(sums.totals.get(g))));
  }

  private static final class Sums extends Groups {
    final DoubleSum totals = track(new DoubleSum());
    final Key key = newKey();

    Sums() {
      super(1, 0);
    }
  }
}
