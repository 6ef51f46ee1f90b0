package dev.tenon.processor.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Throwables;
import dev.tenon.Engine;
import dev.tenon.processor.Fixture;
import dev.tenon.processor.proof.oracle.Dice;
import dev.tenon.processor.proof.oracle.Input;
import dev.tenon.processor.proof.oracle.Pipeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Whatever the steps say, the user gets either a diagnostic or Java that compiles cleanly and runs.
 */
class MutatedStepsTest {
  private static final int USUAL_COUNT = 300;

  /** Far longer than any batch takes: it only turns a hang into a failure. */
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  @TestFactory
  Stream<DynamicTest> giveADiagnosticOrWorkingCode() {
    return Effort.seeds("tenon.mutants", USUAL_COUNT, 300)
        .map(
            seeds ->
                dynamicTest(
                    "from seed " + seeds.get(0),
                    () ->
                        assertTimeoutPreemptively(
                            PATIENCE,
                            () -> examine(seeds.stream().map(MutatedStepsTest::mutant).toList()))));
  }

  private static Program mutant(long seed) {
    Pipeline pipeline = Pipeline.random(seed);
    Program program = Program.of(pipeline);
    String steps =
        Mutations.of(
            pipeline.main().steps(),
            List.copyOf(pipeline.main().input().fields().keySet()),
            new Dice(-seed));
    return new Program(program.packageName(), pipeline, steps, program.form(), true);
  }

  private static void examine(List<Program> mutants) {
    List<String> faults = new ArrayList<>();
    Fixture checked = compile(mutants);
    List<Program> accepted = new ArrayList<>();
    for (Program mutant : mutants) {
      List<String> errors = complaints(checked, mutant);
      if (errors.stream().noneMatch(error -> error.startsWith("["))) {
        accepted.add(mutant);
      } else if (errors.stream()
          .anyMatch(error -> !error.startsWith("[") || error.startsWith("[internal]"))) {
        faults.add(describe(mutant, errors));
      }
    }
    // Once a processor has reported an error, javac does not look at the generated code.
    Fixture compiled = compile(accepted);
    for (Program mutant : accepted) {
      List<String> complaints =
          compiled.errors().isEmpty() && complaints(compiled, mutant).isEmpty()
              ? crashes(mutant, compiled)
              : complaints(compiled, mutant);
      if (!complaints.isEmpty()) {
        faults.add(describe(mutant, complaints));
      }
    }

    assertThat(faults).withFailMessage(() -> String.join("\n\n", faults)).isEmpty();
    assertThat(compiled.errors()).isEmpty();
    if (mutants.size() >= USUAL_COUNT) {
      assertThat(accepted.size())
          .as("mutants that reach the generator")
          .isBetween(mutants.size() / 10, mutants.size() / 2);
    }
  }

  private static Fixture compile(List<Program> programs) {
    return Fixture.compile(
        Stream.concat(Stream.of("class NeverEmpty {}"), programs.stream().map(Program::source))
            .toArray(String[]::new));
  }

  /** The errors and warnings in a program's package. */
  private static List<String> complaints(Fixture compiled, Program program) {
    return compiled.diagnostics().stream()
        .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
        .filter(
            each ->
                each.getSource() != null
                    && each.getSource().getName().contains(program.packageName() + "/"))
        // Of the mutant's own text block, and not of generated code.
        .filter(each -> !each.getCode().endsWith("trailing.white.space.will.be.removed"))
        .map(each -> each.getMessage(Locale.ROOT))
        .toList();
  }

  /** Bad rows and errors are a run's own business, but no other exception may come out of it. */
  private static List<String> crashes(Program program, Fixture compiled) {
    Runner runner = new Runner(program, compiled);
    for (Input input : program.pipeline().inputs().subList(0, 6)) {
      try {
        runner.run(input, 2, Engine.local().threads(1).memory(1));
      } catch (RuntimeException e) {
        return List.of(input + "\n" + Throwables.getStackTraceAsString(e));
      }
    }
    return List.of();
  }

  private static String describe(Program mutant, List<String> complaints) {
    return "Repeat with -Dtenon.seed="
        + mutant.pipeline().seed()
        + " -Dtenon.mutants=1\n"
        + mutant.members()
        + String.join("\n", complaints);
  }
}
