package dev.tenon.parquet.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

class RunDecoderTest {
  @Test
  void theOldestLevelsHaveTheirHighestBitFirst() throws EOFException {
    byte[] zeroToSeven = {0b000_001_01, 0b0_011_100_1, 0b01_110_111};
    int[] levels = new int[8];

    RunDecoder.ofOldBits(ByteBuffer.wrap(zeroToSeven).order(ByteOrder.LITTLE_ENDIAN), 3)
        .read(levels, levels.length);

    assertThat(levels).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
  }
}
