package dev.tenon.internal.stage;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.internal.Interrupts;
import dev.tenon.internal.Places;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.flow.Outbox;
import dev.tenon.internal.source.Origins;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Stage;
import dev.tenon.spi.Warnings;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stage at work on one partition in this process. */
final class LocalTask<O> extends StageTask<O> {
  /** A state is weighed after so many rows. It is odd, as two states may take turns. */
  private static final int ROWS_UNWEIGHED = 7;

  private final Outbox<O> out;
  private final StateKeeper states;
  private final Tally tally;
  final ReadAheadChoice choice = new ReadAheadChoice();

  private @Nullable Map<String, String> previewed;

  private @Nullable Supplier<String> key;
  private long keyedOrigin;
  private int looped;

  LocalTask(
      Stage<?, O> stage,
      Outbox<O> out,
      Tally tally,
      List<Groups> tables,
      @Nullable Supplier<O> state,
      StateKeeper states,
      Origins origins) {
    super(tally.start(stage), tables, state, origins);
    this.states = states;
    this.tally = tally;
    this.out = out;
  }

  @Override
  public boolean readsAhead() {
    return choice.readsAhead();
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
    warningsOf(0).warn(problem);
  }

  @Override
  public Warnings warningsOf(int step) {
    return problem ->
        out.notice(Notice.warning(placed(problem), tally.warningSite(step, input().number())));
  }

  @Override
  public void atGroup(long origin, Supplier<String> key) {
    this.key = key;
    keyedOrigin = Origins.ofGroup(origin);
    at(keyedOrigin);
  }

  private @Nullable Supplier<String> key() {
    return origin() == keyedOrigin ? key : null;
  }

  private Problem placed(Problem problem) {
    Problem placed = problem.at(input().name, input().line(origin()));
    String group = Origins.group(origin(), key());
    return group.isEmpty() ? placed : placed.withGroup(group);
  }

  @Override
  public void keepWithinMemory(Groups state) {
    if (++looped % ROWS_UNWEIGHED == 0) {
      try {
        Interrupts.throwIfInterrupted();
        states.keepWithinMemory(state);
      } catch (RuntimeException e) {
        throw out.fail(e);
      }
    }
  }

  @Override
  public void reject(RuntimeException thrown, String step, String field, int number) {
    out.throwIfFailed();
    if (thrown instanceof TenonException && !(thrown instanceof BadDataException)) {
      // Rows before this one go first: a `take` that they satisfy makes this failure moot.
      out.flush();
      String place = origins.place(origin(), key());
      String inStep = " (in `" + step + "`)";
      throw out.fail(
          new TenonException(
              (place.isEmpty() ? "" : place + ": ")
                  + thrown.getMessage()
                  + (step.isEmpty() || String.valueOf(thrown.getMessage()).endsWith(inStep)
                      ? ""
                      : inStep),
              thrown));
    }
    BadValue bad = BadValue.from(thrown, step, field);
    List<Problem> problems = bad.problemsAt("", 0);
    out.notice(
        Notice.badRow(
            problems.size() == 1
                ? List.of(placed(problems.get(0)))
                : problems.stream().map(this::placed).toList(),
            bad.getCause(),
            tally.site(number, input().number()),
            origin()));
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
    Origins.Input input = origins.input(origin);
    return Places.of("", input.name, input.line(origin));
  }
}
