package dev.tenon.internal.spill;

import static java.util.Map.entry;

import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.disk.Runs;
import dev.tenon.internal.disk.Sorter;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.Key;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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
    GroupsAccess.of(state).assumeAscending();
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

  /** The same between rows, where asking the budget each time would hold up other threads. */
  public void keepWithinBudgetIfGrown() {
    if (access().weight() - lease.held() > workspace.blockBytes()) {
      keepWithinBudget();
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
    long[] byHash = byHash();
    runs.add(
        pieces(byHash.length, i -> groupOf(byHash[i]), i -> byHash[i] >> SpilledGroup.GROUP_BITS));
    nextPosition += byHash.length;
    access().clear();
    lease.release();
  }

  /** Each group's hash above its number, in the order of {@link SpilledGroup#BY_HASH}. */
  private long[] byHash() {
    Key key = state.newKey();
    long[] entries = new long[state.size()];
    Arrays.setAll(
        entries,
        group ->
            SpilledGroup.hashOf(access().keyOf(group, key)) << SpilledGroup.GROUP_BITS | group);
    Arrays.sort(entries);
    for (int i = 1; i < entries.length; i++) {
      for (int j = i; j > 0 && isBefore(entries[j], entries[j - 1], key); j--) {
        long moved = entries[j];
        entries[j] = entries[j - 1];
        entries[j - 1] = moved;
      }
    }
    return entries;
  }

  private boolean isBefore(long entry, long other, Key key) {
    return (entry ^ other) >>> SpilledGroup.GROUP_BITS == 0
        && Arrays.compare(access().keyOf(groupOf(entry), key), access().keyOf(groupOf(other), key))
            < 0;
  }

  private static int groupOf(long entry) {
    return (int) (entry & ((1 << SpilledGroup.GROUP_BITS) - 1));
  }

  /**
   * Some groups of the state. Not a stream's {@code flatMap}, which would hold all of a group's
   * bytes.
   */
  private Iterator<SpilledGroup> pieces(
      int count, IntUnaryOperator groupAt, IntToLongFunction hashAt) {
    GroupsAccess access = access();
    Key scratch = state.newKey();
    ByteEncoder out = new ByteEncoder();
    return new Iterator<>() {
      private Iterator<byte[]> rest = Collections.emptyIterator();
      private byte[] key = {};
      private int index = -1;

      @Override
      public boolean hasNext() {
        return rest.hasNext() || index + 1 < count;
      }

      @Override
      public SpilledGroup next() {
        if (!rest.hasNext()) {
          int group = groupAt.applyAsInt(++index);
          key = access.keyOf(group, scratch);
          rest = access.pieces(group, out, workspace.blockBytes());
        }
        return new SpilledGroup(
            hashAt.applyAsLong(index), nextPosition + groupAt.applyAsInt(index), key, rest.next());
      }
    };
  }

  private Iterator<SpilledGroup> wholeGroups() {
    spill();
    return new WholeGroups(runs.merged(), workspace);
  }

  /** Whether some groups are on disk, and not in {@link #state()}. */
  public boolean hasSpilled() {
    return !runs.isEmpty();
  }

  /** Every group of a fold that has spilled, in order of first appearance, a few to a state. */
  public RestoredStates<S> inOrder() {
    return new RestoredStates<>(byPosition(SpilledGroup::withoutKey), newState, workspace);
  }

  /** The key and the values of every group, in order of first appearance. */
  public Iterator<SpilledGroup> written() {
    return hasSpilled()
        ? byPosition(group -> group)
        : pieces(state.size(), group -> group, unused -> 0);
  }

  private Iterator<SpilledGroup> byPosition(UnaryOperator<SpilledGroup> kept) {
    Sorter<SpilledGroup> sorter =
        new Sorter<>(workspace, SpilledGroup.CODEC, SpilledGroup.BY_POSITION);
    ordering = sorter;
    wholeGroups().forEachRemaining(group -> sorter.add(kept.apply(group)));
    runs.close();
    return sorter.sorted();
  }

  /** Every group, for look-ups. */
  public FinishedTable asTable() {
    if (runs.isEmpty()) {
      access().finish(this::reserve);
      return new FinishedTable.InMemory(state);
    }
    if (access().isKeyless()) {
      S whole = new RestoredStates<>(wholeGroups(), newState, workspace).next();
      runs.close();
      return new FinishedTable.InMemory(whole);
    }
    DiskTable table = new DiskTable(workspace, wholeGroups(), runs.bytes());
    runs.close();
    return new FinishedTable.OnDisk(table, newState);
  }

  private boolean reserve(long bytes) {
    boolean fits = lease.grow(bytes);
    if (!fits) {
      boolean unused = lease.grow(-bytes);
    }
    return fits;
  }

  public void close() {
    lease.release();
    runs.close();
    if (ordering != null) {
      ordering.close();
    }
  }
}
