package dev.tenon.internal.stage;

import dev.tenon.internal.Cleanup;
import dev.tenon.internal.flow.Outflow;
import dev.tenon.internal.flow.Pace;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.format.Batches;
import dev.tenon.internal.spill.RestoredStates;
import dev.tenon.internal.spill.SpillableFold;
import dev.tenon.spi.fold.Groups;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some groups of a fold's result, for a stage to take as one batch.
 *
 * @param gaps those that are left out, counted from the first
 */
public record GroupRange(Groups state, int from, int to, BitSet gaps) {
  /** All the groups of a state. */
  GroupRange(Groups state) {
    this(state, 0, state.size(), new BitSet());
  }

  /** The first group that is not left out, from this one on. It may be {@link #to}. */
  int nextGroup(int group) {
    return from + gaps.nextClearBit(group - from);
  }

  /** The first group that is left out, from this one on, or else {@link #to}. */
  int nextGap(int group) {
    int gap = gaps.nextSetBit(group - from);
    return gap < 0 ? to : from + gap;
  }

  /**
   * The groups in order, but for some that are left out. Those that are all in memory are cut into
   * partitions, for threads to share.
   */
  static List<Partition<GroupRange>> of(SpillableFold<?> spillable, BitSet gaps, Pace pace) {
    if (spillable.hasSpilled()) {
      return List.of(ofEach(spillable.inOrder(), spillable::close));
    }
    Groups state = spillable.state();
    int each = pace.pieceLength(state.size(), Pace.Taker.STREAM);
    int count = Math.max(0, state.size() - 1) / each + 1;
    Runnable release = Cleanup.atLastOf(count, spillable::close);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                partition(
                    state,
                    gaps,
                    i * each,
                    i * each + Math.min(each, state.size() - i * each),
                    release))
        .toList();
  }

  /** All the groups of one state after another. */
  public static Partition<GroupRange> ofEach(RestoredStates<?> states, Runnable release) {
    return Outflow.of(
        states,
        1,
        null,
        (state, out) -> out.add(new GroupRange(state), 0),
        () -> {
          states.release();
          release.run();
        });
  }

  private static Partition<GroupRange> partition(
      Groups state, BitSet gaps, int from, int to, Runnable release) {
    Iterator<GroupRange> ranges =
        IntStream.iterate(from, start -> start < to, start -> start + Batches.ROWS)
            .mapToObj(
                start -> {
                  int end = Math.min(to, start + Batches.ROWS);
                  return new GroupRange(state, start, end, gaps.get(start, end));
                })
            .iterator();
    return Outflow.of(ranges, 1, null, (range, out) -> out.add(range, 0), release);
  }
}
