package dev.tenon.internal.stage;

import static java.util.Objects.requireNonNull;

import dev.tenon.TenonException;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.flow.Channel;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.Recorder;
import dev.tenon.internal.flow.Recording;
import dev.tenon.internal.spill.FinishedTable;
import dev.tenon.internal.spill.PartitionedLookups;
import dev.tenon.internal.spill.WrittenTable;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codecs;
import dev.tenon.spi.fold.Groups;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives a stage its input in rounds, having looked up all that a round needs of the tables on disk.
 *
 * <p>A round's rows are recorded. For one such table after another, the stage is rehearsed on them
 * to learn its keys, and those are looked up by partitions. The rows are then played to the stage
 * itself, and so keep their order.
 */
final class PartitionedJoin<O> implements Partition.Pump {
  /**
   * Rounds start small and grow, so that the first rows come soon and a {@code take} reads little.
   */
  private static final long FIRST_ROUND_BYTES = 1 << 12;

  private static final int GROWTH = 8;

  /**
   * A round reads the tables once, which is little work beside so many times their size in rows.
   */
  private static final int LONGEST_ROUND_IN_TABLES = 4;

  /**
   * A source that gives next to nothing for so long is live, and its rows must not wait for more.
   */
  private static final long PATIENCE_NANOS = 1_000_000_000;

  private final StageTables tables;
  private final StageRunner<?, O> runner;
  private final StageRunner.Feed<byte[], O> feed;
  private final @Nullable Supplier<O> fed;
  private final Workspace workspace;
  private final Channel<byte[]> out;
  private final long longestRound;
  private final Queue<Supplier<Partition.Pump>> phases = new ArrayDeque<>();
  private Partition.@Nullable Pump input;
  private Partition.@Nullable Pump phase;
  private @Nullable Round round;
  private long roundBytes = FIRST_ROUND_BYTES;
  private boolean hasMoreInput = true;

  PartitionedJoin(
      StageTables tables,
      StageRunner<?, O> runner,
      StageRunner.Feed<byte[], O> feed,
      @Nullable Supplier<O> fed,
      Workspace workspace,
      Channel<byte[]> out) {
    this.tables = tables;
    this.runner = runner;
    this.feed = feed;
    this.fed = fed;
    this.workspace = workspace;
    this.out = out;
    longestRound =
        LONGEST_ROUND_IN_TABLES
            * tables.tables.stream()
                .mapToLong(
                    table ->
                        table instanceof FinishedTable.OnDisk stored ? stored.groups().bytes() : 0)
                .sum();
  }

  @Override
  public boolean step() {
    if (phase == null) {
      if (phases.isEmpty()) {
        endRound();
        round = new Round(roundBytes);
        roundBytes = Math.max(roundBytes, Math.min(GROWTH * roundBytes, longestRound));
      }
      phase = phases.remove().get();
    }
    if (!phase.step()) {
      endPhase();
    }
    return hasMoreInput || phase != null || !phases.isEmpty();
  }

  private void endPhase() {
    if (phase != null) {
      phase.close();
      phase = null;
    }
  }

  private void endRound() {
    if (round != null) {
      round.files.close();
    }
  }

  @Override
  public void close() {
    endPhase();
    endRound();
    if (input != null) {
      input.close();
    }
  }

  private Partition.Pump input() {
    if (input == null) {
      input =
          feed.input()
              .open(
                  batch -> requireNonNull(round).take(batch),
                  notice -> requireNonNull(round).recorder().notice(notice));
    }
    return input;
  }

  private final class Round {
    private final Workspace files = workspace.part();
    private final Map<Integer, PartitionedLookups> lookups = new HashMap<>();
    private @Nullable Channel<byte[]> recorder;
    private @Nullable Recording<byte[]> rows;
    private long bytesWanted;
    private long bytesLately;
    private long since = System.nanoTime();

    Round(long bytes) {
      bytesWanted = bytes;
      phases.add(this::record);
      for (int i = 0; i < tables.tables.size(); i++) {
        int index = i;
        if (tables.tables.get(index) instanceof FinishedTable.OnDisk table) {
          phases.add(() -> rehearse(index, new PartitionedLookups(table.groups(), files)));
          phases.add(() -> requireNonNull(lookups.get(index))::answerNext);
        }
      }
      phases.add(this::play);
    }

    private Partition.Pump record() {
      Partition<byte[]> some =
          channel -> {
            recorder = channel;
            return this::recordSome;
          };
      return Recorder.of(some, new Recording.RowStore<>(files, Codecs.BYTES))
          .open(batch -> rows = batch.row(0), unused -> {});
    }

    private boolean recordSome() {
      // So it stays if the input fails.
      hasMoreInput = false;
      hasMoreInput = input().step();
      return hasMoreInput && bytesWanted > 0 && !isTrickling();
    }

    private boolean isTrickling() {
      long now = System.nanoTime();
      if (now - since < PATIENCE_NANOS) {
        return false;
      }
      boolean trickles = bytesLately < FIRST_ROUND_BYTES * GROWTH;
      since = now;
      bytesLately = 0;
      return trickles;
    }

    Channel<byte[]> recorder() {
      return requireNonNull(recorder);
    }

    void take(Batch<byte[]> batch) {
      bytesWanted -= batch.bytes();
      bytesLately += batch.bytes();
      recorder().rows(batch);
    }

    private Partition.Pump rehearse(int index, PartitionedLookups asked) {
      List<Supplier<? extends Groups>> views = new ArrayList<>(tables.views());
      for (int i = 0; i < views.size(); i++) {
        if (tables.tables.get(i) instanceof FinishedTable.OnDisk table) {
          WrittenTable groups =
              i < index
                  ? requireNonNull(lookups.get(i)).answers()
                  : nothing(i == index ? asked : null);
          views.set(i, () -> StageTables.view(table, groups, files));
        }
      }
      lookups.put(index, asked);
      Partition.Pump pump =
          new StageRunner<>(runner.stage(), views, runner.origins(), files)
              .rehearsing(new StageRunner.Feed<>(requireNonNull(rows), feed.steps(), null), fed);
      return () -> {
        try {
          return pump.step();
        } catch (TenonException metAgainInTheRealRun) {
          return false;
        }
      };
    }

    /** A table with no group, which may note what it is asked for. */
    private static WrittenTable nothing(@Nullable PartitionedLookups asked) {
      return key -> {
        if (asked != null) {
          asked.ask(key);
        }
        return Collections.emptyIterator();
      };
    }

    private Partition.Pump play() {
      lookups.forEach((index, asked) -> tables.answerBy(index, asked.answers()));
      return requireNonNull(rows).open(out);
    }
  }
}
