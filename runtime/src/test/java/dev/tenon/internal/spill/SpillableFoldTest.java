package dev.tenon.internal.spill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.fold.Groups;
import org.junit.jupiter.api.Test;

class SpillableFoldTest {
  private static final int KEY_LENGTH = 100_000;
  private static final int KEYS = 10;

  /** What the keys of two folds weigh. */
  private static final long BOTH = 2L * KEYS * KEY_LENGTH * Character.BYTES;

  @Test
  void twoFoldsThatFitTogetherMergeInMemory() {
    assertThat(spillsOnMerging(BOTH * 11 / 10)).isFalse();
  }

  @Test
  void twoFoldsThatDoNotFitTogetherSpill() {
    assertThat(spillsOnMerging(BOTH * 9 / 10)).isTrue();
  }

  private static boolean spillsOnMerging(long budget) {
    try (Workspace workspace = new Workspace(budget, 2, null)) {
      SpillableFold<Groups> first = folded(workspace, 0);
      first.merge(folded(workspace, 1));
      return first.hasSpilled();
    }
  }

  private static SpillableFold<Groups> folded(Workspace workspace, int partition) {
    SpillableFold<Groups> spillable =
        new SpillableFold<>(workspace, () -> new Groups(0, 1, true) {}, partition);
    Groups state = spillable.state();
    for (int i = 0; i < KEYS; i++) {
      state.add(state.newKey().object(0, "x".repeat(KEY_LENGTH) + partition + i));
    }
    spillable.keepWithinBudget();
    return spillable;
  }
}
