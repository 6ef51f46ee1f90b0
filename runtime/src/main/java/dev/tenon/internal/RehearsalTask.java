package dev.tenon.internal;

import dev.tenon.Problem;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stage at work with tables that are not there yet, so that nothing it finds counts. */
final class RehearsalTask<O> extends StageTask<O> {
  RehearsalTask(List<Groups> tables, @Nullable Supplier<O> state) {
    super(tables, state);
  }

  @Override
  public void emit(O row) {}

  @Override
  public void warn(Problem problem) {}

  @Override
  public void reject(RuntimeException thrown, String step, String field) {}

  @Override
  public String place(long origin) {
    return "";
  }
}
