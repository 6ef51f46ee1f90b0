package dev.tenon.internal.stage;

import dev.tenon.Problem;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.source.Origins;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Check;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Faults;
import dev.tenon.spi.Stage;
import dev.tenon.spi.Task;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Passes on the rows that are valid. */
public record CheckStage<T>(Check<T> check, @Nullable Codec<T> inputCodec) implements Stage<T, T> {
  public CheckStage(Check<T> check) {
    this(check, null);
  }

  /** The rows that are within a destination's limits, if it has any. */
  public static <T> Partition<T> within(
      @Nullable Function<T, List<Problem>> limits, Partition<T> rows, Origins origins) {
    return limits == null
        ? rows
        : new CheckStage<T>(row -> Faults.of(limits.apply(row)))
            .on(rows, origins, Tally.Slot.OF_SINK);
  }

  /** The valid rows of a partition. */
  public Partition<T> on(Partition<T> rows, Origins origins, Tally.Slot slot) {
    StageRunner<T, T> runner = new StageRunner<>(this, List.of(), origins, null);
    return runner.emitting(runner.feed(rows), new Tally(slot, 0), null);
  }

  @Override
  public void run(Batch<T> batch, Task<T> task) {
    if (task instanceof LocalTask<T> local && isValid(batch, check)) {
      local.emitAll(batch);
      return;
    }
    for (int i = 0; i < batch.size(); i++) {
      task.at(batch.origin(i));
      try {
        Faults.raise(Faults.ofRow(batch.row(i), check));
        task.emit(batch.row(i));
      } catch (RuntimeException e) {
        task.reject(e, "", "");
      }
    }
  }

  static <T> boolean isValid(Batch<T> batch, Check<T> check) {
    try {
      return check.passesAll(batch);
    } catch (RuntimeException foundAgainWithItsRow) {
      return false;
    }
  }
}
