package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A stage reads a batch's keys and values ahead, before it comes to each row. */
class AccessorsTest {
  @Schema(skipUnused = true)
  record Reading(Integer sensor, Double value) {
    @Override
    public Integer sensor() {
      return sensor == 30_000 ? Integer.valueOf("broken") : sensor;
    }

    @Override
    public Double value() {
      return value == 7 ? Double.valueOf("broken") : value;
    }
  }

  record Sum(Integer sensor, double value) {}

  @Transforms
  interface Sums {
    @Steps("aggregate by sensor { value = sum(value) }")
    Rows<Sum> bySensor(Rows<Reading> readings);
  }

  @Test
  void anAccessorThatThrowsMakesJustItsOwnRowBad() {
    List<Reading> readings =
        IntStream.rangeClosed(1, 40_000).mapToObj(n -> new Reading(n, (double) n)).toList();
    List<Problem> problems = new ArrayList<>();

    List<Sum> sums =
        Engine.local()
            .threads(1)
            .onBadRow(problems::add)
            .toList(new AccessorsTest_SumsImpl().bySensor(Rows.of(readings)));

    assertThat(problems).extracting(Problem::line).containsExactly(7L, 30_000L);
    assertThat(sums).hasSize(39_998).contains(new Sum(8, 8), new Sum(30_001, 30_001));
  }
}
