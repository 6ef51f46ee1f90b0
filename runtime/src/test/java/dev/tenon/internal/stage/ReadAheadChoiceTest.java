package dev.tenon.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReadAheadChoiceTest {
  private final ReadAheadChoice choice = new ReadAheadChoice();

  /** How many of a thousand batches are read ahead, if they take these times. */
  private int readAhead(long with, long without) {
    int count = 0;
    for (int batch = 0; batch < 1000; batch++) {
      boolean readsAhead = choice.readsAhead();
      count += readsAhead ? 1 : 0;
      choice.took(readsAhead ? with : without, 1024);
    }
    return count;
  }

  @Test
  void nearlyAllBatchesGoTheFasterWayAndFollowAChange() {
    assertThat(readAhead(9000, 7000)).isBetween(10, 40);
    assertThat(readAhead(7000, 9000)).isBetween(800, 990);
    assertThat(readAhead(7000, 9000)).isBetween(960, 990);
    assertThat(readAhead(9000, 7000)).isBetween(10, 200);
  }

  @Test
  void aPauseInOneTrialChangesNothing() {
    assertThat(readAhead(7000, 9000)).isGreaterThan(960);
    while (choice.readsAhead()) {
      choice.took(50_000_000, 1024);
    }
    choice.took(9000, 1024);

    assertThat(readAhead(7000, 9000)).isGreaterThan(960);
  }
}
