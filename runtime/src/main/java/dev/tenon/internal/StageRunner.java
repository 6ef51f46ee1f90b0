package dev.tenon.internal;

import dev.tenon.Source;
import dev.tenon.spi.Stage;
import dev.tenon.spi.TableSplit;
import dev.tenon.spi.Task;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the partitions in which a stage runs. */
record StageRunner<I, O>(
    Stage<I, O> stage, List<Groups> tables, @Nullable Supplier<O> newState, Origins origins) {

  Partition<O> over(Partition<I> input) {
    return running(
        (task, out) ->
            input.open(
                batch -> {
                  stage.run(batch, task);
                  out.flush();
                },
                out::notice));
  }

  Partition<O> over(Source.Split<I> split) {
    Origins.Input input = origins.register(split.name());
    if (stage instanceof Stage.OnColumns<I, O> onColumns && split instanceof TableSplit<I> table) {
      return running((task, out) -> SplitPump.ofColumns(table, input, onColumns, task, out));
    }
    Partition<I> records = out -> SplitPump.ofRecords(split, input, out);
    return over(records);
  }

  /** A fold's partition has one row, its state, which follows the last of its problems. */
  private Partition<O> running(BiFunction<Task<O>, Outbox<O>, Partition.Pump> start) {
    return channel -> {
      Outbox<O> out = new Outbox<>(channel);
      O state = newState == null ? null : newState.get();
      Partition.Pump pump = start.apply(new LocalTask<>(out, tables, state, origins), out);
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
