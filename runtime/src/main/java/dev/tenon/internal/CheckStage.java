package dev.tenon.internal;

import dev.tenon.spi.Batch;
import dev.tenon.spi.Check;
import dev.tenon.spi.Faults;
import dev.tenon.spi.Stage;
import dev.tenon.spi.Task;

/** Passes on the rows that are valid. */
record CheckStage<T>(Check<T> check) implements Stage<T, T> {
  @Override
  public void run(Batch<T> batch, Task<T> task) {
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
}
