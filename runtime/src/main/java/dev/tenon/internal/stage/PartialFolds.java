package dev.tenon.internal.stage;

import dev.tenon.internal.flow.InOrder;
import dev.tenon.internal.flow.Outflow;
import dev.tenon.internal.flow.Pace;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.spill.GroupsAccess;
import dev.tenon.internal.spill.SpillableFold;
import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.Key;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The folds of consecutive partitions, which together are one result.
 *
 * <p>Most are merged as they come. Large ones that have few keys in common stay apart, as merging
 * would copy nearly every group, and on one thread. Only their common groups are merged, each into
 * the first state that has it. The states' other groups are then in order of first appearance.
 */
public final class PartialFolds<S extends Groups> {
  private static final int FEWEST_GROUPS = 1 << 12;
  private static final int SAMPLED_KEYS = 64;
  private static final int MOST_COMMON_SAMPLES = SAMPLED_KEYS / 4;

  private final int mostApart;
  private final List<SpillableFold<S>> folds = new ArrayList<>();

  /** Keeps no more than so many states apart. */
  public PartialFolds(int mostApart) {
    this.mostApart = mostApart;
  }

  /** Takes the fold of the next partition. */
  public void add(SpillableFold<S> later) {
    boolean staysApart = folds.isEmpty() || mayStayApart(later);
    folds.add(later);
    while (!staysApart && folds.size() > 1) {
      folds.get(0).merge(folds.remove(1));
    }
  }

  private boolean mayStayApart(SpillableFold<S> later) {
    S state = later.state();
    // A group that collects values would need room for those of the others.
    if (folds.size() == mostApart
        || state.size() < FEWEST_GROUPS
        || GroupsAccess.of(state).collects()
        || later.hasSpilled()
        || folds.get(0).hasSpilled()) {
      return false;
    }
    Key key = state.newKey();
    int common = 0;
    for (int i = 0; i < SAMPLED_KEYS; i++) {
      GroupsAccess.of(state).fill(key, i * (state.size() / SAMPLED_KEYS));
      common += folds.stream().anyMatch(earlier -> earlier.state().find(key) >= 0) ? 1 : 0;
    }
    return common <= MOST_COMMON_SAMPLES;
  }

  public boolean isEmpty() {
    return folds.isEmpty();
  }

  /** The whole result, where no states may stay apart. */
  public SpillableFold<S> merged() {
    return folds.get(0);
  }

  /** The result's groups in order. This is called once, after the last fold has been added. */
  public List<Partition<GroupRange>> groups(Pace pace) {
    List<BitSet> mergedAway = folds.stream().map(unused -> new BitSet()).toList();
    List<Partition<Runnable>> searches = new ArrayList<>();
    for (int later = 1; later < folds.size(); later++) {
      for (SpillableFold<S> earlier : folds.subList(0, later)) {
        searches.add(search(earlier.state(), folds.get(later).state(), mergedAway.get(later)));
      }
    }
    try (Partition.Pump pump =
        InOrder.of(searches, pace).open(merge -> merge.row(0).run(), unused -> {})) {
      while (pump.step()) {
        // Each step merges what one search has found.
      }
    }
    return IntStream.range(0, folds.size())
        .mapToObj(i -> GroupRange.of(folds.get(i), mergedAway.get(i), pace))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * Finds two states' common groups, and gives the work of merging them. It reads only keys, which
   * no merge changes, and so may run on any thread.
   */
  private static Partition<Runnable> search(Groups earlier, Groups later, BitSet mergedAway) {
    return Outflow.of(
        List.of(GroupsAccess.of(earlier)).iterator(),
        1,
        null,
        (first, out) -> {
          int[] pairs = first.commonGroups(later);
          out.add(() -> merge(first, later, pairs, mergedAway), 0);
        },
        () -> {});
  }

  private static void merge(GroupsAccess earlier, Groups later, int[] pairs, BitSet mergedAway) {
    for (int i = 0; i < pairs.length; i += 2) {
      int laterGroup = pairs[i + 1];
      if (!mergedAway.get(laterGroup)) {
        mergedAway.set(laterGroup);
        earlier.merge(pairs[i], later, laterGroup);
      }
    }
  }
}
