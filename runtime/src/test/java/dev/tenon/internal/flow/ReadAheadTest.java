package dev.tenon.internal.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReadAheadTest {
  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  @Test
  void anInputIsClosedOnceThoughTheRunEndsAsItsThreadStarts() {
    for (int run = 0; run < 100; run++) {
      AtomicInteger closed = new AtomicInteger();
      Partition.Pump endless = () -> true;
      Partition<Long> input = unused -> endless.closing(closed::incrementAndGet);
      Partition.Pump pump = ReadAhead.of(input).open(rows -> {}, notice -> {});
      Thread.currentThread().interrupt();

      assertThatThrownBy(() -> drain(pump)).hasMessage("the run was interrupted");

      assertThat(closed).hasValue(1);
    }
  }

  private static void drain(Partition.Pump pump) {
    try (pump) {
      while (pump.step()) {}
    }
  }
}
