package dev.tenon.internal.spill;

import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.Key;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The state of a fold over some partitions in a row: the latest groups in memory, and earlier ones
 * in runs by hash. For one thread at a time.
 */
public final class SpillableFold<S extends Groups> {
  private final Workspace workspace;
  private final Supplier<S> newState;
  private final Workspace.Lease lease;
  private final Runs<SpilledGroup> runs;
  private S state;
  private long nextPosition;
  private @Nullable Sorter<SpilledGroup> ordering;

  public SpillableFold(Workspace workspace, Supplier<S> newState, int partition) {
    this.workspace = workspace;
    this.newState = newState;
    lease = workspace.lease();
    runs = new Runs<>(workspace, SpilledGroup.CODEC, SpilledGroup.BY_HASH);
    state = newState.get();
    nextPosition = SpilledGroup.firstPosition(partition);
  }

  /** The state that a stage feeds. */
  public S state() {
    return state;
  }

  private GroupsAccess access() {
    return GroupsAccess.of(state);
  }

  /** Called between batches. */
  public void keepWithinBudget() {
    if (access().spills() && !lease.resize(access().weight())) {
      spill();
    }
  }

  /** Takes over the fold of the partition that follows. */
  public void merge(SpillableFold<S> later) {
    // While two states merge, both are there, and the first may grow by all of the second.
    if (later.runs.isEmpty() && (!access().spills() || lease.grow(later.access().weightOfCopy()))) {
      access().merge(later.state);
    } else {
      spill();
      runs.addAll(later.runs);
      state = later.state;
      nextPosition = later.nextPosition;
    }
    later.lease.release();
    keepWithinBudget();
  }

  private void spill() {
    Key key = state.newKey();
    long[] byHash = new long[state.size()];
    Arrays.setAll(
        byHash,
        group ->
            SpilledGroup.hashOf(access().keyOf(group, key)) << SpilledGroup.GROUP_BITS | group);
    Arrays.sort(byHash);
    ByteEncoder values = new ByteEncoder();
    runs.add(
        Arrays.stream(byHash)
            .mapToObj(
                entry ->
                    written(
                        (int) (entry & ((1 << SpilledGroup.GROUP_BITS) - 1)),
                        entry >> SpilledGroup.GROUP_BITS,
                        key,
                        values))
            .iterator());
    nextPosition += byHash.length;
    access().clear();
    lease.release();
  }

  private Iterator<SpilledGroup> wholeGroups() {
    spill();
    return new WholeGroups(runs.merged());
  }

  /** Whether some groups are on disk, and not in {@link #state()}. */
  public boolean hasSpilled() {
    return !runs.isEmpty();
  }

  /** Every group of a fold that has spilled, in order of first appearance, a few to a state. */
  public Iterator<S> inOrder() {
    return SpilledGroup.intoStates(
        byPosition(SpilledGroup::withoutKey), newState, workspace.smallShare());
  }

  /** The key and the values of every group, in order of first appearance. */
  public Iterator<SpilledGroup> written() {
    if (hasSpilled()) {
      return byPosition(group -> group);
    }
    Key key = state.newKey();
    ByteEncoder values = new ByteEncoder();
    return IntStream.range(0, state.size())
        .mapToObj(group -> written(group, 0, key, values))
        .iterator();
  }

  private SpilledGroup written(int group, long hash, Key key, ByteEncoder values) {
    access().write(group, values);
    return new SpilledGroup(hash, nextPosition + group, access().keyOf(group, key), values.take());
  }

  private Iterator<SpilledGroup> byPosition(UnaryOperator<SpilledGroup> kept) {
    Sorter<SpilledGroup> sorter =
        new Sorter<>(workspace, SpilledGroup.CODEC, SpilledGroup.BY_POSITION);
    ordering = sorter;
    wholeGroups().forEachRemaining(group -> sorter.add(kept.apply(group)));
    runs.close();
    return sorter.sorted();
  }

  /** Every group, for look-ups. Each partition that looks into them takes a state of its own. */
  public Supplier<S> asTable() {
    if (runs.isEmpty()) {
      return () -> state;
    }
    DiskTable table = new DiskTable(workspace, wholeGroups(), runs.bytes());
    runs.close();
    return () -> table.seenThrough(newState.get(), workspace.smallShare());
  }

  public void close() {
    lease.release();
    runs.close();
    if (ordering != null) {
      ordering.close();
    }
  }
}
