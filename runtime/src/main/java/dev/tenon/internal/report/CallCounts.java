package dev.tenon.internal.report;

import dev.tenon.Outline;
import dev.tenon.StageReport;
import dev.tenon.StepReport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What one call of a method did in a run. Only steps that may change the number of rows are counted
 * as they run: any other passes on what it got, less its bad rows.
 */
public final class CallCounts {
  private final Outline outline;
  private final int method;
  private final List<Argument> arguments = new ArrayList<>();
  private final Map<Integer, Long> counted = new HashMap<>();
  private final Map<Integer, Long> rejected = new HashMap<>();
  private final List<Warning> warnings = new ArrayList<>();
  private final Map<Integer, Loop> loops = new TreeMap<>();
  private final Map<Integer, Preview> previews = new HashMap<>();
  private @Nullable Map<Integer, StepReport> steps;

  /** What came from the inputs of one source. */
  public record Read(List<String> names, long rows, long rejected, Warned warned, long nanos) {}

  /** The rows of a parameter: what was read for it, or else the call that made them. */
  private record Argument(Read read, @Nullable CallCounts maker) {}

  private record Warning(int step, String text, Warned warned) {}

  private record Loop(List<Integer> steps, long nanos) {}

  /** A parameter that is named twice is seen by two stages, of which the first is shown. */
  private record Preview(int stage, List<Map<String, String>> rows) {}

  private record Step(
      String method,
      int number,
      Outline.Kind kind,
      String text,
      long rowsIn,
      long rowsOut,
      long rowsRejected,
      List<Map<String, String>> preview)
      implements StepReport {
    @Override
    public String toString() {
      return text + ": " + rowsIn + " in, " + rowsOut + " out, " + rowsRejected + " rejected";
    }
  }

  private record Stage(List<StepReport> steps, Duration time) implements StageReport {}

  public CallCounts(Outline outline, int method) {
    this.outline = outline;
    this.method = method;
  }

  public void addSource(Read read) {
    arguments.add(new Argument(read, null));
  }

  public void addSource(CallCounts maker) {
    arguments.add(new Argument(new Read(List.of(), 0, 0, Warned.NONE, 0), maker));
  }

  public void reject(int step, long rows) {
    rejected.put(step, rows);
  }

  /** Takes a step's warnings. Where its number is 0, it is known by its text. */
  public void warn(int step, String text, Warned warned) {
    warnings.add(new Warning(step, text, warned));
  }

  /** The warnings of each box that has any, by its number. */
  Map<Integer, Warned> warnings() {
    Map<Integer, Warned> byStep = new TreeMap<>();
    argumentsByStep().forEach((step, argument) -> byStep.put(step, argument.read.warned));
    for (Warning each : warnings) {
      byStep.merge(each.step > 0 ? each.step : onlyStepWith(each.text), each.warned, Warned::and);
    }
    byStep.entrySet().removeIf(entry -> entry.getKey() == 0 || entry.getValue().count() == 0);
    return byStep;
  }

  /** The number of the box that holds a text, or 0 unless just one does. */
  private int onlyStepWith(String text) {
    List<Outline.Step> found =
        outline().steps().stream()
            .filter(step -> step.kind() == Outline.Kind.STEP && step.text().contains(text))
            .toList();
    return found.size() == 1 && !text.isEmpty() ? found.get(0).number() : 0;
  }

  public void addPartition(int stage, int[] steps, long[] counts, long nanos) {
    for (int step = 0; step < counts.length; step++) {
      counted.merge(step, counts[step], Long::sum);
    }
    loops.merge(
        stage,
        new Loop(Arrays.stream(steps).boxed().toList(), nanos),
        (sofar, more) -> new Loop(sofar.steps, sofar.nanos + more.nanos));
  }

  /** Takes the first rows of a partition. Partitions come in order. */
  public void preview(int stage, int step, List<Map<String, String>> rows, int most) {
    Preview kept = previews.computeIfAbsent(step, unused -> new Preview(stage, new ArrayList<>()));
    if (kept.stage == stage) {
      rows.stream()
          .limit(most - kept.rows.size())
          .forEach(row -> kept.rows.add(Collections.unmodifiableMap(row)));
    }
  }

  /** The method's name, if rows went into it and yet none of its stages offered a preview. */
  public Optional<String> withoutPreviews() {
    boolean hadRows =
        steps().stream().anyMatch(step -> step.kind() == Outline.Kind.STEP && step.rowsIn() > 0);
    return previews.isEmpty() && hadRows ? Optional.of(name()) : Optional.empty();
  }

  ParsedMethod outline() {
    return (ParsedMethod) outline.methods().get(method);
  }

  /** Such as {@code Staff.report}. */
  String name() {
    return outline.name().substring(outline.name().lastIndexOf('.') + 1) + "." + outline().name();
  }

  /** Where the rows of each source came from, by its number: inputs' names, or a method's. */
  Map<Integer, List<String>> origins() {
    Map<Integer, List<String>> origins = new TreeMap<>();
    argumentsByStep()
        .forEach(
            (step, argument) ->
                origins.put(
                    step,
                    argument.maker == null ? argument.read.names : List.of(argument.maker.name())));
    return origins;
  }

  private Map<Integer, Argument> argumentsByStep() {
    Iterator<Argument> each = arguments.iterator();
    Map<Integer, Argument> byStep = new TreeMap<>();
    outline().steps().stream()
        .filter(step -> step.kind() == Outline.Kind.SOURCE)
        .forEach(step -> byStep.put(step.number(), each.next()));
    return byStep;
  }

  List<StepReport> steps() {
    return List.copyOf(byNumber().values());
  }

  /** Made when it is first wanted, as most runs are never asked, and need not read an outline. */
  private synchronized Map<Integer, StepReport> byNumber() {
    if (steps == null) {
      Map<Integer, Argument> sources = argumentsByStep();
      Map<Integer, StepReport> made = new TreeMap<>();
      for (Outline.Step step : outline().steps()) {
        Argument source = sources.get(step.number());
        if (source != null) {
          long rows = source.maker == null ? source.read.rows : source.maker.rowsOut();
          made.put(step.number(), report(step, rows, source.read.rejected));
        } else if (step.kind() != Outline.Kind.VALUE) {
          StepReport before = made.get(step.inputs().get(0).number());
          long bad = rejected.getOrDefault(step.number(), 0L);
          made.put(step.number(), report(step, before == null ? 0 : before.rowsOut(), bad));
        }
      }
      steps = made;
    }
    return steps;
  }

  private long rowsOut() {
    List<StepReport> all = steps();
    return all.get(all.size() - 1).rowsOut();
  }

  private StepReport report(Outline.Step step, long in, long bad) {
    Preview preview = previews.get(step.number());
    return new Step(
        name(),
        step.number(),
        step.kind(),
        step.text().lines().findFirst().orElse(""),
        in,
        outline().isCounted(step) ? counted.getOrDefault(step.number(), 0L) : in - bad,
        bad,
        preview == null ? List.of() : List.copyOf(preview.rows));
  }

  List<StageReport> stages() {
    List<Loop> all = new ArrayList<>();
    argumentsByStep()
        .forEach(
            (step, argument) -> {
              if (!argument.read.names.isEmpty()) {
                all.add(new Loop(List.of(step), argument.read.nanos));
              }
            });
    loops.values().stream().filter(loop -> !loop.steps.isEmpty()).forEach(all::add);
    return all.stream()
        .<StageReport>map(
            loop ->
                new Stage(
                    loop.steps.stream().map(byNumber()::get).toList(),
                    Duration.ofNanos(loop.nanos)))
        .toList();
  }
}
