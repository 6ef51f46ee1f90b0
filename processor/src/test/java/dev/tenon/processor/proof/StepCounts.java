package dev.tenon.processor.proof;

import dev.tenon.Outline;
import dev.tenon.RunReport;
import dev.tenon.StepReport;
import dev.tenon.processor.proof.oracle.Input;
import dev.tenon.processor.proof.oracle.Pipeline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Compares a report's counts with the rows that the reference has after each step. */
final class StepCounts {
  private StepCounts() {}

  static Optional<String> difference(
      Pipeline pipeline, Input input, Outline.Method outline, RunReport report) {
    List<StepReport> steps = report.steps();
    if (steps.stream().mapToLong(StepReport::rowsRejected).sum() != report.rowsRejected()
        || steps.get(steps.size() - 1).rowsOut() != report.rowsWritten()) {
      return Optional.of("the counts do not add up: " + report + " " + steps);
    }
    if (pipeline.takes()) {
      // What comes before a `take` is read ahead by some amount.
      return Optional.empty();
    }
    Map<Integer, Long> rowsOut =
        steps.stream().collect(Collectors.toMap(StepReport::number, StepReport::rowsOut));
    Deque<Outline.Step> boxes = mainLine(outline);
    for (Pipeline.RowsAfter expected : pipeline.rowsAfterEachStep(input)) {
      Outline.Step box = takeUpToEndOf(expected.text(), boxes);
      if (box == null || rowsOut.get(box.number()) != expected.rows()) {
        return Optional.of("expected " + expected + ", but the counts are " + steps);
      }
    }
    return Optional.empty();
  }

  private static Deque<Outline.Step> mainLine(Outline.Method outline) {
    Deque<Outline.Step> boxes = new ArrayDeque<>();
    for (Outline.Step box = outline.steps().get(outline.steps().size() - 1);
        !box.inputs().isEmpty();
        box = box.inputs().get(0)) {
      boxes.push(box);
    }
    return boxes;
  }

  /** The box of the last of some lines. The steps of an applied method end in a result. */
  private static Outline.Step takeUpToEndOf(String lines, Deque<Outline.Step> boxes) {
    Outline.Step box = boxes.poll();
    while (box != null && !packed(lines).endsWith(packed(box.text()))) {
      box = boxes.poll();
    }
    int depth = 0;
    for (Outline.Step each = box; each != null; each = boxes.poll()) {
      depth += isInlined(each, boxes) ? 1 : each.kind() == Outline.Kind.RESULT ? -1 : 0;
      if (depth == 0) {
        return each;
      }
    }
    return null;
  }

  private static boolean isInlined(Outline.Step box, Deque<Outline.Step> rest) {
    String method = box.text().replaceFirst("^apply ", "");
    return !method.equals(box.text()) && !rest.isEmpty() && rest.peek().group().equals(method);
  }

  private static String packed(String text) {
    return text.replaceAll("\\s", "");
  }
}
