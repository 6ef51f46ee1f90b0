package dev.tenon.internal.stage;

import dev.tenon.internal.StackTraces;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.flow.Channel;
import dev.tenon.internal.flow.Outbox;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.Stopwatch;
import dev.tenon.internal.source.ColumnRange;
import dev.tenon.internal.source.ColumnRangeCodec;
import dev.tenon.internal.source.Origins;
import dev.tenon.internal.source.Reading;
import dev.tenon.internal.spill.SpillableFold;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Check;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Stage;
import dev.tenon.spi.TableSplit;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes the partitions in which a stage runs.
 *
 * @param tables each gives a partition its view of a table that the stage looks into
 * @param workspace null for a stage that has no state
 */
public record StageRunner<I, O>(
    Stage<I, O> stage,
    List<Supplier<? extends Groups>> tables,
    Origins origins,
    @Nullable Workspace workspace) {
  /**
   * A partition of a stage's input, and how the stage takes a batch of it.
   *
   * @param codec how its rows can wait on disk, if they can
   */
  public record Feed<R, O>(
      Partition<R> input, BiConsumer<Batch<R>, StageTask<O>> steps, @Nullable Codec<R> codec) {}

  public Feed<?, O> feed(Partition<I> input) {
    return new Feed<I, O>(input, stage::run, stage.inputCodec());
  }

  /** For a source's rows that are still to pass a check, which is the stage's own. */
  public Feed<?, O> feedUnchecked(Partition<I> input, Check<I> check) {
    return new Feed<I, O>(
        input,
        (batch, task) -> {
          // A pass of its own is also the way to fetch the records ahead.
          task.validRows = task.readsAhead() && CheckStage.isValid(batch, check);
          stage.run(batch, task);
        },
        null);
  }

  /** Runs straight on the columns where stage and split both can, so that no record is built. */
  public Feed<?, O> feed(Reading<I> reading) {
    if (stage instanceof Stage.OnColumns<I, O> onColumns
        && reading.split() instanceof TableSplit<I> table) {
      return new Feed<ColumnRange, O>(
          reading.columns(onColumns),
          (batch, task) -> {
            ColumnRange range = batch.row(0);
            onColumns.run(range.columns(), range.from(), range.to(), batch.origin(0), task);
          },
          ColumnRangeCodec.of(table.schema().fields(), onColumns));
    }
    return feed(reading.records(stage.inputCodec()));
  }

  /** For a stage whose row is a fold's state. */
  public Feed<?, O> feedGroups(Partition<GroupRange> input, @Nullable Codec<GroupRange> codec) {
    return new Feed<GroupRange, O>(
        input,
        (batch, task) -> {
          GroupRange range = batch.row(0);
          Batch<I> state = new Batch<>(new Object[] {range.state()}, new long[1], 1, 0);
          int from = range.nextGroup(range.from());
          while (from < range.to()) {
            int to = range.nextGap(from);
            task.takeGroups(from, to);
            stage.run(state, task);
            from = range.nextGroup(to);
          }
        },
        codec);
  }

  /** The rows that the stage emits. With a codec, large ones go in shorter batches. */
  public Partition<O> emitting(Feed<?, O> feed, Tally tally, @Nullable Codec<O> codec) {
    return feed.input.into(channel -> open(feed, channel, codec, tally, null, null));
  }

  /** A fold's partition has one row, its state, which follows the last of its problems. */
  public static <S extends Groups> Partition<SpillableFold<S>> folding(
      StageRunner<?, S> runner, Feed<?, S> feed, Tally tally, Supplier<SpillableFold<S>> newFold) {

    return feed.input.into(
        channel -> {
          SpillableFold<S> spillable = newFold.get();
          Outbox<SpillableFold<S>> out = new Outbox<>(channel);
          return runner
              .open(
                  feed,
                  Channel.of(unused -> {}, out::notice),
                  null,
                  tally,
                  spillable::state,
                  spillable)
              .then(
                  () -> {
                    out.add(spillable, 0);
                    out.flush();
                  });
        });
  }

  /** Starts a stage only to see what it looks up. Its rows and its problems are dropped. */
  public Partition.Pump rehearsing(Feed<?, O> feed, @Nullable Supplier<O> state) {
    return rehearse(feed, new RehearsalTask<>(stage, views(), state, origins));
  }

  private <R> Partition.Pump rehearse(Feed<R, O> feed, StageTask<O> task) {
    return feed.input.open(
        batch -> StackTraces.omitDuring(() -> feed.steps.accept(batch, task)), unused -> {});
  }

  private List<Groups> views() {
    return tables.stream().<Groups>map(Supplier::get).toList();
  }

  private <R> Partition.Pump open(
      Feed<R, O> feed,
      Channel<O> channel,
      @Nullable Codec<O> codec,
      Tally tally,
      @Nullable Supplier<O> state,
      @Nullable SpillableFold<?> fed) {
    Stopwatch<O> watch = new Stopwatch<>(channel, nanos -> tally.nanos += nanos);
    Outbox<O> out = new Outbox<>(watch, codec);
    List<Groups> views = views();
    StateKeeper states = new StateKeeper(workspace, fed, views);
    LocalTask<O> task = new LocalTask<>(stage, out, tally, views, state, states, origins);
    // One call that meets three classes is not inlined. HotSpot would otherwise compile the stage
    // and all that follows it again into each caller, which takes a core for half a second.
    List<Consumer<Batch<R>>> phases =
        List.of(
            batch -> StackTraces.omitDuring(() -> feed.steps.accept(batch, task)),
            unused -> out.flush(),
            unused -> states.afterBatch());
    return feed.input
        .open(
            batch -> {
              long started = watch.start();
              for (Consumer<Batch<R>> phase : phases) {
                phase.accept(batch);
              }
              task.choice.took(watch.stop(started), batch.size());
            },
            out::notice)
        .closing(states::close);
  }
}
