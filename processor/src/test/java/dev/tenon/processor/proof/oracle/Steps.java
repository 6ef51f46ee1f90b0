package dev.tenon.processor.proof.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Chooses among all the steps. */
final class Steps {
  private Steps() {}

  /** Steps that follow one another. */
  static List<Step> list(Place start, int count) {
    List<Step> steps = new ArrayList<>();
    for (Place place = start;
        steps.size() < count;
        place = place.after(steps.get(steps.size() - 1))) {
      steps.add(any(place));
    }
    return steps;
  }

  static Step block(Place start) {
    return list(start, start.dice().between(1, 3)).stream().reduce(Step::then).orElseThrow();
  }

  static Step any(Place place) {
    List<Supplier<Step>> makers = new ArrayList<>();
    makers.addAll(new ShapeSteps(place).makers());
    makers.addAll(new ValueSteps(place).makers());
    makers.addAll(new BlockSteps(place).makers());
    if (!place.oneRow()) {
      makers.addAll(new StreamSteps(place).makers());
      makers.addAll(new KeyedSteps(place).makers());
      makers.addAll(new AggregateSteps(place).makers());
      makers.addAll(new WindowSteps(place).makers());
      makers.addAll(new BranchSteps(place).makers());
    }
    return place.dice().any(makers);
  }
}
