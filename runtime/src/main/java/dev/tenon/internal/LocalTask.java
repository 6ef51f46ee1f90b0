package dev.tenon.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Task;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stage at work on one partition in this process. */
final class LocalTask<O> extends Task<O> {
  private final Outbox<O> out;
  private final List<Groups> tables;
  private final @Nullable O state;
  private final Origins origins;

  /** What came up from later operators through {@link #emit}, and so is no fault of the row. */
  private @Nullable RuntimeException fromDownstream;

  LocalTask(Outbox<O> out, List<Groups> tables, @Nullable O state, Origins origins) {
    this.out = out;
    this.tables = tables;
    this.state = state;
    this.origins = origins;
  }

  @Override
  public void emit(O row) {
    try {
      out.add(row, origin());
    } catch (RuntimeException e) {
      throw downstream(e);
    }
  }

  @Override
  public void warn(Problem problem) {
    send(Notice.warning(problem.at(origins.source(origin()), Origins.line(origin()))));
  }

  @Override
  public void reject(RuntimeException thrown, String step, String field) {
    if (fromDownstream != null) {
      throw fromDownstream;
    }
    if (thrown instanceof TenonException && !(thrown instanceof BadDataException)) {
      // Rows before this one go first: a `take` that they satisfy makes this failure moot.
      out.flush();
      String place = place(origin());
      throw downstream(
          new TenonException(
              (place.isEmpty() ? "" : place + ": ")
                  + thrown.getMessage()
                  + (step.isEmpty() ? "" : " (in `" + step + "`)"),
              thrown));
    }
    BadValue bad = BadValue.from(thrown, step, field);
    send(
        new Notice(
            bad.problemsAt(origins.source(origin()), Origins.line(origin())),
            false,
            bad.getCause()));
  }

  private void send(Notice notice) {
    try {
      out.notice(notice);
    } catch (RuntimeException e) {
      throw downstream(e);
    }
  }

  private RuntimeException downstream(RuntimeException failure) {
    fromDownstream = failure;
    return failure;
  }

  @Override
  public O state() {
    return requireNonNull(state, "only a fold has a state");
  }

  @Override
  public Groups table(int index) {
    return tables.get(index);
  }

  @Override
  public String place(long origin) {
    return origins.place(origin);
  }
}
