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
    if (task instanceof LocalTask<T> local && isValid(batch)) {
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

  private boolean isValid(Batch<T> batch) {
    try {
      for (int i = 0; i < batch.size(); i++) {
        if (check.check(batch.row(i)) != null) {
          return false;
        }
      }
      return true;
    } catch (RuntimeException foundAgainWithItsRow) {
      return false;
    }
  }
}
