package dev.tenon.internal.stage;

import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.flow.Pace;
import dev.tenon.internal.spill.FinishedTable;
import dev.tenon.internal.spill.WrittenTable;
import dev.tenon.spi.fold.Groups;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tables that one stage looks into on the local engine. */
public final class StageTables {
  final List<FinishedTable> tables;

  private final Workspace workspace;

  /**
   * For a table on disk, by its index: what a {@link PartitionedJoin} has looked up for the rows at
   * hand.
   */
  private final Map<Integer, WrittenTable> answers = new HashMap<>();

  public StageTables(List<FinishedTable> tables, Workspace workspace) {
    this.tables = tables;
    this.workspace = workspace;
  }

  /** For each table, what gives a partition its view of that. */
  public List<Supplier<? extends Groups>> views() {
    return IntStream.range(0, tables.size())
        .<Supplier<? extends Groups>>mapToObj(index -> () -> view(index))
        .toList();
  }

  private Groups view(int index) {
    if (tables.get(index) instanceof FinishedTable.OnDisk table) {
      return view(
          table, key -> answers.getOrDefault(index, table.groups()).valuesOf(key), workspace);
    }
    return ((FinishedTable.InMemory) tables.get(index)).state();
  }

  static Groups view(FinishedTable.OnDisk table, WrittenTable groups, Workspace workspace) {
    return groups.seenThrough(table.newState().get(), workspace.smallShare(), workspace);
  }

  public boolean isInMemory() {
    return tables.stream().allMatch(FinishedTable.InMemory.class::isInstance);
  }

  /** Feeds that are to become one must be cut as for a stream. */
  public Pace.Taker takerFor(Pace.Taker usual) {
    return isInMemory() ? usual : Pace.Taker.STREAM;
  }

  void answerBy(int index, WrittenTable lookedUp) {
    answers.put(index, lookedUp);
  }

  /**
   * The stage's feeds as they are, unless a table is on disk. They then become one, which is joined
   * by partitions.
   *
   * @param fed makes the state that the stage feeds, if it feeds one
   */
  public <O> List<StageRunner.Feed<?, O>> arrange(
      StageRunner<?, O> runner,
      List<StageRunner.Feed<?, O>> feeds,
      @Nullable Supplier<O> fed,
      Pace pace) {
    if (isInMemory() || feeds.isEmpty() || feeds.stream().anyMatch(feed -> feed.codec() == null)) {
      return feeds;
    }
    StageRunner.Feed<byte[], O> all = EncodedFeeds.asOne(feeds, pace);
    return List.of(
        new StageRunner.Feed<>(
            all.input()
                .<byte[]>into(out -> new PartitionedJoin<>(this, runner, all, fed, workspace, out)),
            all.steps(),
            all.codec()));
  }
}
