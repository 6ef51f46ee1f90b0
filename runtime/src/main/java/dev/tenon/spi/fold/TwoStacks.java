package dev.tenon.spi.fold;

/**
 * Keeps group 0 of a state equal to the aggregates of a moving frame, at a cost for each row that
 * does not grow with the frame. Nothing is ever subtracted, so a large or an infinite value that
 * has left the frame leaves no trace.
 *
 * <p>The frame is a front, with the aggregates from each of its rows to its end, and a back, with
 * one aggregate. When the front is used up, the whole frame becomes the front. So that a wide frame
 * takes little memory, only the front's first block has an aggregate for each row.
 */
public final class TwoStacks {
  private static final int BLOCK = 1024;

  // The groups of the state. Those of the front's blocks follow those of the first block's rows.
  private static final int RESULT = 0;
  private static final int BACK = 1;
  private static final int ROWS = 2;

  private final Groups state;
  private final Frame frame;
  private int reserved = 1;
  private int frontFrom;
  private int frontTo;
  private int block;

  // What is to be fed: first some rows of the first block, each to its own group, and then others.
  private int singleFrom;
  private int singles;
  private int othersFrom;
  private boolean isNewFront;

  /** Works on a state with no key. */
  public TwoStacks(Groups state, Frame frame) {
    this.state = state;
    this.frame = frame;
  }

  /** Follows the frame's move, and says how many rows must be fed before {@link #merge}. */
  public int follow() {
    isNewFront = frame.from() >= frontTo;
    if (isNewFront) {
      frontFrom = frame.from();
      frontTo = frame.to();
      reserve(groupOfBlock(blocks()));
      clear(BACK, ROWS);
      clear(groupOfBlock(0), groupOfBlock(blocks()));
    }
    int first = (frame.from() - frontFrom) / BLOCK;
    singleFrom = frame.from();
    singles = isNewFront || first != block ? endOf(first) - singleFrom : 0;
    block = first;
    clear(groupOfRow(singleFrom), groupOfRow(singleFrom) + singles);
    othersFrom = isNewFront ? endOf(0) : frame.previousTo();
    return singles + frame.to() - othersFrom;
  }

  /** The row of one of those feedings. */
  public int row(int feeding) {
    return feeding < singles ? singleFrom + feeding : othersFrom + feeding - singles;
  }

  /** The group that it goes to. */
  public int group(int feeding) {
    if (feeding < singles) {
      return groupOfRow(row(feeding));
    }
    return isNewFront ? groupOfBlock((row(feeding) - frontFrom) / BLOCK) : BACK;
  }

  /** Puts the frame's aggregates into group 0. */
  public void merge() {
    for (int each = blocks() - 2; isNewFront && each > 0; each--) {
      state.merge(groupOfBlock(each), state, groupOfBlock(each + 1));
    }
    int first = groupOfRow(singleFrom);
    if (singles > 0 && block + 1 < blocks()) {
      state.merge(first + singles - 1, state, groupOfBlock(block + 1));
    }
    for (int group = first + singles - 2; group >= first; group--) {
      state.merge(group, state, group + 1);
    }
    state.clearGroup(RESULT);
    state.merge(RESULT, state, first);
    state.merge(RESULT, state, BACK);
  }

  private int blocks() {
    return (frontTo - frontFrom - 1) / BLOCK + 1;
  }

  private int endOf(int block) {
    return (int) Math.min(frontTo, frontFrom + (block + 1L) * BLOCK);
  }

  private int groupOfRow(int row) {
    return ROWS + (row - frontFrom) % BLOCK;
  }

  private int groupOfBlock(int block) {
    return ROWS + Math.min(BLOCK, frontTo - frontFrom) + block;
  }

  private void reserve(int groups) {
    if (groups > reserved) {
      reserved = groups;
      state.reserveGroups(groups);
    }
  }

  private void clear(int from, int to) {
    for (int group = from; group < to; group++) {
      state.clearGroup(group);
    }
  }
}
