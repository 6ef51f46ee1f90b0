package dev.tenon.processor.proof;

import com.google.common.base.Throwables;
import dev.tenon.processor.Fixture;
import dev.tenon.processor.proof.oracle.Input;
import dev.tenon.processor.proof.oracle.Outcome;
import dev.tenon.processor.proof.oracle.Pipeline;
import dev.tenon.processor.proof.oracle.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Compiles and runs pipelines, and compares what they give with the reference's answers. */
final class Comparison {
  private final Function<ClassLoader, List<Setting>> engines;
  private int inputs;
  private int compared;
  private int withRows;
  private final Map<String, Integer> storedInputs = new HashMap<>();

  Comparison(Function<ClassLoader, List<Setting>> engines) {
    this.engines = engines;
  }

  /** A pipeline for which Tenon and the reference disagree. */
  record Difference(Program program, String detail) {
    @Override
    public String toString() {
      return "Repeat with -Dtenon.seed="
          + program.pipeline().seed()
          + " -Dtenon.pipelines=1\n"
          + program.members()
          + detail;
    }
  }

  /** The share of inputs for which the language allows just one answer. */
  double comparedShare() {
    return (double) compared / inputs;
  }

  /** The share of inputs whose answer has rows. */
  double shareWithRows() {
    return (double) withRows / inputs;
  }

  /** For each setting that reads files, the share of inputs that were compared from those. */
  Map<String, Double> storedShares() {
    Map<String, Double> shares = new HashMap<>();
    storedInputs.forEach((setting, count) -> shares.put(setting, (double) count / inputs));
    return shares;
  }

  List<Difference> differences(List<Program> programs) {
    return differences(
        programs, Fixture.compile(programs.stream().map(Program::source).toArray(String[]::new)));
  }

  List<Difference> differences(List<Program> programs, Fixture compiled) {
    List<String> complaints =
        Stream.concat(compiled.errors().stream(), compiled.warnings().stream()).toList();
    if (complaints.isEmpty()) {
      List<Setting> settings = engines.apply(compiled.loader());
      return programs.stream()
          .flatMap(
              program ->
                  difference(program, compiled, settings)
                      .map(detail -> new Difference(program, detail))
                      .stream())
          .toList();
    }
    if (programs.size() == 1) {
      return List.of(
          new Difference(
              programs.get(0), "does not compile cleanly:\n" + String.join("\n", complaints)));
    }
    int half = programs.size() / 2;
    return Stream.of(programs.subList(0, half), programs.subList(half, programs.size()))
        .flatMap(part -> differences(part).stream())
        .toList();
  }

  /** The shortest run of the same steps that differs too. */
  Difference shrunk(Difference whole) {
    return whole.program.pipeline().parts().stream()
        .map(part -> new Comparison(engines).differences(List.of(Program.of(part))))
        .filter(found -> !found.isEmpty())
        .map(found -> found.get(0))
        .findFirst()
        .orElse(whole);
  }

  private Optional<String> difference(Program program, Fixture compiled, List<Setting> settings) {
    Runner runner = new Runner(program, compiled);
    Pipeline pipeline = program.pipeline();
    if (program.derived() && !runner.resultType().equals(pipeline.main().result().toString())) {
      return Optional.of(
          "expected the type "
              + pipeline.main().result()
              + "\nbut it is         "
              + runner.resultType());
    }
    for (Input input : pipeline.inputs()) {
      if (program.form() == Program.Form.LIST && input.rows().size() > 16) {
        // Its exception lists only the first 100 problems.
        continue;
      }
      Optional<Outcome> expected = pipeline.expected(input);
      inputs++;
      compared += expected.isPresent() ? 1 : 0;
      withRows += expected.filter(outcome -> !outcome.rows().isEmpty()).isPresent() ? 1 : 0;
      if (expected
          .flatMap(outcome -> difference(program, runner, settings, input, outcome))
          .isPresent()) {
        return smallest(
            input,
            each ->
                pipeline
                    .expected(each)
                    .flatMap(outcome -> difference(program, runner, settings, each, outcome)));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> smallest(
      Input input, Function<Input, Optional<String>> difference) {
    return input.smaller().stream()
        .filter(smaller -> difference.apply(smaller).isPresent())
        .findFirst()
        .map(smaller -> smallest(smaller, difference))
        .orElseGet(
            () ->
                difference
                    .apply(input)
                    .or(() -> Optional.of("differs only at times, for\n" + input)));
  }

  private Optional<String> difference(
      Program program, Runner runner, List<Setting> settings, Input input, Outcome expected) {
    for (Setting setting :
        program.form() == Program.Form.ROWS ? settings : settings.subList(0, 1)) {
      Optional<String> found =
          setting.format() == null
              ? difference(program, runner, setting, input, expected)
              : fromFiles(program, runner, setting, input);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<String> fromFiles(Program program, Runner runner, Setting setting, Input given) {
    Optional<Input> input =
        program.form() == Program.Form.ROWS
            ? runner.store(given, setting.format())
            : Optional.empty();
    Optional<Outcome> expected = input.flatMap(program.pipeline()::expected);
    storedInputs.merge(
        setting.name(),
        expected.isPresent() && !input.get().rows().isEmpty() ? 1 : 0,
        Integer::sum);
    return expected.flatMap(outcome -> difference(program, runner, setting, input.get(), outcome));
  }

  private static Optional<String> difference(
      Program program, Runner runner, Setting setting, Input input, Outcome expected) {
    Outcome visible = program.form().visible(expected);
    Optional<String> actual;
    try {
      Outcome outcome = runner.run(input, setting);
      actual =
          same(visible, outcome)
                  || (program.form() == Program.Form.LIST && endedEarly(visible, outcome))
              ? runner.wrongCounts(input)
              : Optional.of(outcome + (outcome.error() ? " " + runner.lastError() : ""));
    } catch (RuntimeException e) {
      actual = Optional.of(Throwables.getStackTraceAsString(e));
    }
    return actual.map(
        found -> input + "\nexpected:\n" + visible + "but " + setting.name() + " gives:\n" + found);
  }

  /** With no consumer of bad rows, a run ends with the first stage that has any. */
  private static boolean endedEarly(Outcome expected, Outcome actual) {
    return !actual.bad().isEmpty()
        && (expected.error() || expected.bad().containsAll(actual.bad()));
  }

  private static boolean same(Outcome expected, Outcome actual) {
    return expected.error() == actual.error()
        && expected.bad().equals(actual.bad())
        && expected.warnings().equals(actual.warnings())
        && unsigned(expected.rows()).equals(unsigned(actual.rows()));
  }

  /**
   * The language does not fix the sign of a computed zero. All else must be equal, a decimal's
   * scale too.
   */
  private static Object unsigned(Object value) {
    if (value instanceof Struct struct) {
      return unsigned(new ArrayList<>(struct.values().values()));
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Comparison::unsigned).toList();
    }
    if (value instanceof Float number) {
      return number + 0f;
    }
    return value instanceof Double number ? (Object) (number + 0.0) : value;
  }
}
