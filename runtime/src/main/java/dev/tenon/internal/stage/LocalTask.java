package dev.tenon.internal.stage;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.flow.Outbox;
import dev.tenon.internal.source.Origins;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Stage;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stage at work on one partition in this process. */
final class LocalTask<O> extends StageTask<O> {
  private final Outbox<O> out;
  private final Tally tally;
  private final Origins origins;
  private @Nullable Map<String, String> previewed;

  LocalTask(
      Stage<?, O> stage,
      Outbox<O> out,
      Tally tally,
      List<Groups> tables,
      @Nullable Supplier<O> state,
      Origins origins) {
    super(tally.start(stage), tables, state);
    this.tally = tally;
    this.out = out;
    this.origins = origins;
  }

  @Override
  public void emit(O row) {
    out.add(row, origin());
  }

  /** Passes on a whole batch as it is. */
  void emitAll(Batch<O> batch) {
    out.addAll(batch);
  }

  @Override
  public void warn(Problem problem) {
    out.notice(Notice.warning(problem.at(origins.source(origin()), origins.line(origin()))));
  }

  @Override
  public void reject(RuntimeException thrown, String step, String field, int number) {
    out.throwIfFailed();
    if (thrown instanceof TenonException && !(thrown instanceof BadDataException)) {
      // Rows before this one go first: a `take` that they satisfy makes this failure moot.
      out.flush();
      String place = place(origin());
      throw out.fail(
          new TenonException(
              (place.isEmpty() ? "" : place + ": ")
                  + thrown.getMessage()
                  + (step.isEmpty() ? "" : " (in `" + step + "`)"),
              thrown));
    }
    BadValue bad = BadValue.from(thrown, step, field);
    out.notice(
        Notice.badRow(
            bad.problemsAt(origins.source(origin()), origins.line(origin())),
            bad.getCause(),
            tally.site(number, origins.input(origin()).number())));
  }

  @Override
  public boolean previews(int step) {
    previewed = tally.previewRow(step);
    return previewed != null;
  }

  @Override
  public void preview(String path, @Nullable Object value) {
    if (previewed != null && value != null) {
      previewed.put(path, Tally.shown(value));
    }
  }

  @Override
  public String place(long origin) {
    return origins.place(origin);
  }
}
