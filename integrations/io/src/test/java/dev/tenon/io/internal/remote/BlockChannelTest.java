package dev.tenon.io.internal.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.io.internal.remote.ReadAhead.Range;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlockChannelTest {
  private final Random random = new Random(19);
  private final byte[] file = new byte[20 << 20];
  private final List<Range> fetched = new ArrayList<>();
  private final BlockChannel channel =
      new BlockChannel(
          file.length,
          new byte[0],
          (from, into) -> {
            fetched.add(new Range(from, from + into.length));
            System.arraycopy(file, (int) from, into, 0, into.length);
          });

  BlockChannelTest() {
    random.nextBytes(file);
  }

  private void check(int from, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    channel.position(from);
    while (bytes.hasRemaining()) {
      assertThat(channel.read(bytes)).isPositive();
    }
    assertThat(Arrays.mismatch(bytes.array(), 0, length, file, from, from + length)).isEqualTo(-1);
  }

  @Test
  void anyReadGivesTheFilesBytesWhateverWasExpected() throws IOException {
    for (int round = 0; round < 30; round++) {
      channel.expect(
          random
              .longs(random.nextInt(20), 0, file.length)
              .mapToObj(from -> new Range(from, from + random.nextInt(1 << random.nextInt(24))))
              .toList());
      for (int i = 0; i < 10; i++) {
        int from = random.nextInt(file.length);
        check(from, Math.min(file.length - from, random.nextInt(300_000)));
      }
    }
    assertThat(channel.position(file.length).read(ByteBuffer.allocate(1))).isEqualTo(-1);
  }

  @Test
  void rangesThatAreReadByTurnsAreEachFetchedOnceAndNeighboursTogether() throws IOException {
    channel.expect(
        List.of(new Range(900_000, 910_000), new Range(20_000, 30_000), new Range(10_000, 20_000)));

    for (int offset = 0; offset < 10_000; offset += 1_000) {
      for (int start : List.of(20_000, 900_000, 10_000)) {
        check(start + offset, 1_000);
      }
    }

    assertThat(fetched).containsExactly(new Range(10_000, 30_000), new Range(900_000, 910_000));
  }

  @Test
  void aFooterComesWithTheLastBytes() throws IOException {
    check(file.length - 8, 8);
    check(file.length - 5_000, 4_992);

    assertThat(fetched).hasSize(1);
  }
}
