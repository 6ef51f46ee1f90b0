package dev.tenon.processor.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.Engine;
import dev.tenon.Outline;
import dev.tenon.processor.Fixture;
import dev.tenon.processor.proof.oracle.Input;
import dev.tenon.processor.proof.oracle.Outcome;
import dev.tenon.processor.proof.oracle.Pipeline;
import dev.tenon.processor.proof.oracle.Struct;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Lineage leaves nothing out: in random pipelines, a result field stays the same when a source
 * field that it is not said to depend on changes. The same programs show that previews change no
 * result.
 */
class RandomLineageTest {
  private static final int BATCH = 60;

  private int unchanged;
  private int changed;

  @TestFactory
  Stream<DynamicTest> randomPipelines() {
    return Effort.seeds("tenon.pipelines", BATCH, BATCH)
        .map(seeds -> dynamicTest("from seed " + seeds.get(0), () -> check(seeds)));
  }

  private void check(List<Long> seeds) {
    List<Program> programs = seeds.stream().map(Pipeline::random).map(Program::of).toList();
    Fixture compiled =
        Fixture.compileWithOptions(
            List.of("-Atenon.previews=true"),
            programs.stream().map(Program::source).toArray(String[]::new));
    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.warnings()).isEmpty();
    Setting previewing = new Setting("previews", 2, () -> Engine.local().previewRows(3));
    assertThat(new Comparison(loader -> List.of(previewing)).differences(programs, compiled))
        .isEmpty();

    for (Program program : programs) {
      Outline.Method outline = new Runner(program, compiled).outline();
      for (Input input : program.pipeline().inputs()) {
        if (input.rows().size() > 1 && input.rows().size() <= 16) {
          shift(program, outline, input, "rows");
          shift(program, outline, input, "other");
        }
      }
    }
    if (seeds.size() == BATCH) {
      // Lineage that named everything, or changes that did nothing, would prove nothing.
      assertThat(unchanged).isGreaterThan(1000);
      assertThat(changed).isGreaterThan(200);
    }
  }

  /** Moves each field of a parameter's rows to the next row, one field at a time. */
  private void shift(Program program, Outline.Method outline, Input input, String parameter) {
    List<Struct> rows = parameter.equals("rows") ? input.rows() : input.other();
    Optional<List<Struct>> before = cleanResult(program, input);
    if (rows.isEmpty() || before.isEmpty()) {
      return;
    }
    for (String field : rows.get(0).values().keySet()) {
      List<Struct> shifted = shifted(rows, field);
      Input other =
          parameter.equals("rows")
              ? new Input(shifted, input.other(), input.n(), input.label(), input.patch())
              : new Input(input.rows(), shifted, input.n(), input.label(), input.patch());
      Optional<List<Struct>> after = cleanResult(program, other);
      if (after.isEmpty() || names(outline.sourcesOfRows(), parameter, field)) {
        continue;
      }
      String place = program.members() + input + "\nshifting " + parameter + "." + field;
      assertThat(after.get()).as(place).hasSameSizeAs(before.get());
      for (String result : program.pipeline().main().result().fields().keySet()) {
        List<Object> was = column(before.get(), result);
        if (names(outline.sourcesOf(result), parameter, field)) {
          changed += was.equals(column(after.get(), result)) ? 0 : 1;
        } else {
          assertThat(column(after.get(), result)).as(place + " changes " + result).isEqualTo(was);
          unchanged++;
        }
      }
    }
  }

  /** A value that cannot be computed makes its row bad, which lineage does not follow. */
  private static Optional<List<Struct>> cleanResult(Program program, Input input) {
    return program
        .pipeline()
        .expected(input)
        .filter(outcome -> !outcome.error() && outcome.bad().isEmpty())
        .map(Outcome::rows);
  }

  private static List<Struct> shifted(List<Struct> rows, String field) {
    List<Struct> shifted = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      Map<String, Object> values = new LinkedHashMap<>(rows.get(i).values());
      values.put(field, rows.get((i + 1) % rows.size()).values().get(field));
      shifted.add(new Struct(values));
    }
    return shifted;
  }

  private static boolean names(List<Outline.Link> links, String parameter, String field) {
    return links.stream()
        .map(Outline.Link::field)
        .anyMatch(
            each ->
                each.step().text().equals(parameter)
                    && (each.path() + ".").startsWith(field + "."));
  }

  private static List<Object> column(List<Struct> rows, String field) {
    return rows.stream().map(row -> row.values().get(field)).toList();
  }
}
