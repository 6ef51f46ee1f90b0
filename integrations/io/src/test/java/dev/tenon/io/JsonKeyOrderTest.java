package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Problem;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A reader learns the order of a file's keys, which must change nothing that it reads. */
class JsonKeyOrderTest {
  private static final JsonLines<Part> PARTS = Json.lines(JsonKeyOrderTest_PartSchema.INSTANCE);
  private static final List<String> GOOD =
      List.of("'name':'a'", "'count':1", "'day':'2024-01-02'", "'inner':{'name':'b','count':2}");
  private static final List<String> ODD =
      List.of(
          "'NAME':'c'",
          "'name':null",
          "'name':'d'",
          "'qty':3",
          "'count':'x'",
          "'count':4.0",
          "'cuont':5",
          "'day':null",
          "'day':'never'",
          "'inner':null",
          "'inner':{'name':'e'}",
          "'other':{'count':[6]}",
          "'cut");

  @Schema
  record Part(
      String name,
      @Field(aliases = "qty") int count,
      Optional<LocalDate> day,
      Optional<Part> inner) {}

  @Test
  void eachLineReadsAmongOthersAsItDoesAlone() {
    Random random = new Random(1);
    int good = 0;
    for (int round = 0; round < 150; round++) {
      List<String> usual = new ArrayList<>(GOOD);
      Collections.shuffle(usual, random);
      change(usual, random);
      StringBuilder file = new StringBuilder();
      List<Part> rows = new ArrayList<>();
      List<Problem> problems = new ArrayList<>();
      for (int before = 0; before < 12; before++) {
        List<String> keys = new ArrayList<>(usual);
        change(keys, random);
        change(keys, random);
        String line = keys.stream().collect(joining(",", "{", "}\n")).replace('\'', '"');
        file.append(line);
        Outcome<Part> alone = Outcome.of(PARTS.read(utf8("\n".repeat(before) + line)));
        rows.addAll(alone.rows());
        problems.addAll(alone.problems());
      }

      Outcome<Part> together = Outcome.of(PARTS.read(utf8(file.toString())));

      assertThat(together.rows()).as("%s", file).isEqualTo(rows);
      assertThat(together.problems().stream().map(Problem::toString))
          .as("%s", file)
          .containsExactlyElementsOf(problems.stream().map(Problem::toString).toList());
      good += rows.size();
    }
    assertThat(good).isBetween(400, 1400);
  }

  private static void change(List<String> keys, Random random) {
    String odd = ODD.get(random.nextInt(ODD.size()));
    switch (random.nextInt(8)) {
      case 0 -> keys.remove(random.nextInt(keys.size()));
      case 1 -> keys.add(random.nextInt(keys.size() + 1), odd);
      case 2 -> keys.set(random.nextInt(keys.size()), odd);
      case 3 -> Collections.swap(keys, 0, random.nextInt(keys.size()));
      default -> {}
    }
  }
}
