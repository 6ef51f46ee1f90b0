package dev.tenon.processor.proof.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Random well-typed steps, with the reference's answer for any input. */
public final class Pipeline {
  /**
   * A method of the descriptor.
   *
   * @param mapper whether it can go from one record to one record
   */
  public record Method(String name, Type input, String steps, Type result, boolean mapper) {}

  private final long seed;
  private final Draft draft;
  private final Type input;
  private final Type patch;
  private final List<Step> steps;

  private Pipeline(long seed, Draft draft, Type input, Type patch, List<Step> steps) {
    this.seed = seed;
    this.draft = draft;
    this.input = input;
    this.patch = patch;
    this.steps = steps;
  }

  /** The same seed always gives the same pipeline. */
  public static Pipeline random(long seed) {
    Dice dice = new Dice(seed);
    Samples samples = new Samples(dice, false);
    Type input = samples.record(0);
    Type other = samples.relativeOf(input);
    Type patch = samples.relativeOf(input);
    Set<String> given = Draft.names(input);
    Draft draft = new Draft(dice, other, given, new ArrayList<>());
    Type parameters =
        Type.EMPTY
            .with("$n", Kind.INT.type())
            .with("$label", Kind.STRING.type())
            .with("$patch", patch);
    Place start = new Place(draft, input, parameters, 0, false, dice.oneIn(10));
    return new Pipeline(seed, draft, input, patch, Steps.list(start, dice.between(2, 6)));
  }

  public long seed() {
    return seed;
  }

  /** The record of the collection {@code other}. */
  public Type other() {
    return draft.other();
  }

  /** The record of {@code $patch}. */
  public Type patch() {
    return patch;
  }

  /** The steps themselves, as the method {@code run}. */
  public Method main() {
    Step all = all();
    return new Method(
        "run",
        input,
        all.text(),
        all.after(),
        steps.stream().allMatch(step -> step.count() == Step.Count.ONE_FOR_EACH));
  }

  /** The methods that the steps apply. */
  public List<Method> applied() {
    return draft.methods().stream().filter(method -> all().text().contains(method.name)).toList();
  }

  /** Every shorter run of these steps, shortest first. */
  public List<Pipeline> parts() {
    List<Pipeline> parts = new ArrayList<>();
    for (int length = 1; length < steps.size(); length++) {
      for (int from = 0; from + length <= steps.size(); from++) {
        parts.add(
            new Pipeline(
                seed,
                draft,
                from == 0 ? input : steps.get(from - 1).after(),
                patch,
                steps.subList(from, from + length)));
      }
    }
    return parts;
  }

  /**
   * Inputs for these steps: an empty one, small ones with and without extreme values, and a long
   * one.
   */
  public List<Input> inputs() {
    Dice dice = new Dice(~seed);
    List<Input> inputs = new ArrayList<>();
    // A branch can join the rows with themselves, which squares their number.
    int most = dice.oneIn(10) && !all().text().contains("let ") ? 2_500 : 30;
    for (int rows : List.of(0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, most)) {
      Samples samples = new Samples(dice, inputs.size() % 2 == 0);
      inputs.add(
          new Input(
              dice.times(rows, rows, () -> samples.struct(input)),
              dice.times(0, dice.pick(List.of(2, 4, 8)), () -> samples.struct(other())),
              dice.between(0, 4),
              (String) samples.value(Kind.STRING.type()),
              samples.struct(patch)));
    }
    return inputs;
  }

  /** The right outcome, or nothing if the language allows more than one. */
  public Optional<Outcome> expected(Input arguments) {
    Struct outer = outer(arguments);
    try {
      Flow flow = all().run(Flow.of(numbered(arguments.rows(), 0)), outer);
      return Optional.of(
          Outcome.of(
              flow.rows().stream().map(Row::value).toList(),
              lines(flow, false),
              lines(flow, true)));
    } catch (Stop stop) {
      // A `take` may be satisfied before the run reaches its error.
      return stop.reason == Stop.Reason.ERROR && !takes()
          ? Optional.of(Outcome.ERROR)
          : Optional.empty();
    }
  }

  /** Whether it has a {@code take}. */
  public boolean takes() {
    return all().text().contains("take ")
        || applied().stream().anyMatch(method -> method.steps.contains("take "));
  }

  /** How many rows there are after some lines. */
  public record RowsAfter(String text, long rows) {}

  /** For an input whose run comes to its end. */
  public List<RowsAfter> rowsAfterEachStep(Input arguments) {
    List<RowsAfter> counts = new ArrayList<>();
    Flow flow = Flow.of(numbered(arguments.rows(), 0));
    for (Step step : steps) {
      flow = step.run(flow, outer(arguments));
      counts.add(new RowsAfter(step.text(), flow.rows().size()));
    }
    return counts;
  }

  private static Struct outer(Input arguments) {
    return Struct.EMPTY
        .with("$n", arguments.n())
        .with("$label", arguments.label())
        .with("$patch", arguments.patch())
        .with(Place.rowsOf("other"), numbered(arguments.other(), Input.OTHER_LINES));
  }

  private Step all() {
    return steps.stream().reduce(Step::then).orElseThrow();
  }

  private static List<Row> numbered(List<Struct> rows, int linesBefore) {
    return IntStream.range(0, rows.size())
        .mapToObj(i -> new Row(rows.get(i), linesBefore + i + 1L))
        .toList();
  }

  private static List<Long> lines(Flow flow, boolean warnings) {
    return flow.faults().stream()
        .filter(fault -> fault.warning() == warnings)
        .map(Flow.Fault::line)
        .toList();
  }
}
