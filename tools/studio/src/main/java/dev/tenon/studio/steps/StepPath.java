package dev.tenon.studio.steps;

import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Step;
import dev.tenon.studio.project.Refusal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A step's place: its index, after that of each {@code let} around it. Its box's id is {@code
 * step.2.0}.
 */
public record StepPath(List<Integer> indexes) {
  static final StepPath TOP = new StepPath(List.of());

  public static boolean isId(String box) {
    return box.matches("step(\\.\\d{1,4})+");
  }

  public static StepPath of(String box) {
    if (!isId(box)) {
      throw new Refusal("Choose a step first.");
    }
    return new StepPath(Stream.of(box.split("\\.", -1)).skip(1).map(Integer::valueOf).toList());
  }

  StepPath child(int index) {
    return new StepPath(Stream.concat(indexes.stream(), Stream.of(index)).toList());
  }

  StepPath parent() {
    return new StepPath(indexes.subList(0, indexes.size() - 1));
  }

  int index() {
    return indexes.get(indexes.size() - 1);
  }

  boolean isWithin(StepPath other) {
    return (this + ".").startsWith(other + ".");
  }

  /** The steps of a {@code let}, and none for any other. */
  static List<Line> branchOf(Line line) {
    Step step = line.step() instanceof Step.Broken broken ? broken.partial() : line.step();
    return step instanceof Step.Let let ? let.lines() : List.of();
  }

  /** It and those beside it. */
  List<Line> siblingsIn(List<Line> all) {
    List<Line> lines = indexes.size() == 1 ? all : branchOf(parent().in(all));
    if (index() >= lines.size()) {
      throw new Refusal("That step is gone.");
    }
    return lines;
  }

  Line in(List<Line> all) {
    return siblingsIn(all).get(index());
  }

  @Override
  public String toString() {
    return "step" + indexes.stream().map(index -> "." + index).collect(Collectors.joining());
  }
}
