package dev.tenon.internal;

import dev.tenon.spi.Batch;
import dev.tenon.spi.Stage;
import dev.tenon.spi.TableSplit;
import dev.tenon.spi.Task;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the partitions in which a stage runs. */
record StageRunner<I, O>(
    Stage<I, O> stage, List<Groups> tables, @Nullable Supplier<O> newState, Origins origins) {

  Partition<O> over(Partition<I> input) {
    return running(input, stage::run);
  }

  /** Runs straight on the columns where stage and split both can, so that no record is built. */
  Partition<O> over(Reading<I> reading) {
    if (stage instanceof Stage.OnColumns<I, O> onColumns && reading.split() instanceof TableSplit) {
      return running(
          reading.columns(onColumns.neededFields()),
          (batch, task) -> {
            ColumnRange range = batch.row(0);
            onColumns.run(range.columns(), range.from(), range.to(), batch.origin(0), task);
          });
    }
    return over(reading.records());
  }

  /** A fold's partition has one row, its state, which follows the last of its problems. */
  private <R> Partition<O> running(Partition<R> input, BiConsumer<Batch<R>, Task<O>> steps) {
    return channel -> {
      Outbox<O> out = new Outbox<>(channel);
      O state = newState == null ? null : newState.get();
      Task<O> task = new LocalTask<>(out, tables, state, origins);
      Partition.Pump pump =
          input.open(
              batch -> {
                steps.accept(batch, task);
                out.flush();
              },
              out::notice);
      return new Partition.Pump() {
        @Override
        public boolean step() {
          boolean more = pump.step();
          if (!more && state != null) {
            out.add(state, 0);
            out.flush();
          }
          return more;
        }

        @Override
        public void close() {
          pump.close();
        }
      };
    };
  }
}
