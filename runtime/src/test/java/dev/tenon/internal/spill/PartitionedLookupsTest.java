package dev.tenon.internal.spill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.disk.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartitionedLookupsTest {
  private static final int KEYS = 5000;

  private final List<Integer> asked = new Random(1).ints(20_000, 0, 2 * KEYS).boxed().toList();
  private Workspace workspace;
  private Workspace ofTable;
  private WrittenTable answers;

  private static byte[] key(int number) {
    return ("key " + number).getBytes(UTF_8);
  }

  private static List<String> expected(int number) {
    return number < KEYS ? List.of("value " + number) : List.of();
  }

  @BeforeEach
  void lookUp(@TempDir Path folder) {
    workspace = new Workspace(50_000, 1, folder);
    ofTable = workspace.part();
    DiskTable table =
        new DiskTable(
            ofTable,
            IntStream.range(0, KEYS)
                .mapToObj(
                    i ->
                        new SpilledGroup(
                            SpilledGroup.hashOf(key(i)), i, key(i), ("value " + i).getBytes(UTF_8)))
                .sorted(SpilledGroup.BY_HASH)
                .iterator(),
            20 * KEYS);
    PartitionedLookups lookups = new PartitionedLookups(table, workspace);
    asked.forEach(number -> lookups.ask(key(number)));
    int partitions = 1;
    while (lookups.answerNext()) {
      partitions++;
    }
    assertThat(partitions).isGreaterThan(8);
    answers = lookups.answers();
  }

  @AfterEach
  void close() {
    workspace.close();
  }

  private List<String> found(int number) {
    List<String> pieces = new ArrayList<>();
    answers.valuesOf(key(number)).forEachRemaining(piece -> pieces.add(new String(piece, UTF_8)));
    return pieces;
  }

  @Test
  void someOfTheSameKeysInTheSameOrderNeedNoReadOfTheTable() {
    ofTable.close();
    for (int i = 0; i < asked.size(); i += 1 + i % 3) {
      assertThat(found(asked.get(i))).isEqualTo(expected(asked.get(i)));
    }
  }

  @Test
  void keysInAnotherOrderAreFoundToo() {
    for (int number = 0; number < 2 * KEYS; number += 7) {
      assertThat(found(number)).isEqualTo(expected(number));
    }
  }
}
