package dev.tenon.internal.stage;

import dev.tenon.Problem;
import dev.tenon.internal.source.Origins;
import dev.tenon.spi.Stage;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stage at work with tables that are not there yet, so that nothing it finds counts. */
final class RehearsalTask<O> extends StageTask<O> {
  RehearsalTask(
      Stage<?, O> stage, List<Groups> tables, @Nullable Supplier<O> state, Origins origins) {
    super(new Tally(Tally.Slot.OF_SOURCE, 0).start(stage), tables, state, origins);
  }

  @Override
  public void emit(O row) {}

  @Override
  public void warn(Problem problem) {}

  @Override
  public void reject(RuntimeException thrown, String step, String field, int number) {}

  @Override
  public boolean previews(int step) {
    return false;
  }

  @Override
  public void preview(String path, @Nullable Object value) {}

  @Override
  public String place(long origin) {
    return "";
  }
}
