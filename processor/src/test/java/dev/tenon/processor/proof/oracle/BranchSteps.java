package dev.tenon.processor.proof.oracle;

import dev.tenon.processor.proof.oracle.Step.Count;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes {@code let}, each with the steps that use it. */
record BranchSteps(Place place) {
  List<Supplier<Step>> makers() {
    List<Supplier<Step>> makers =
        new ArrayList<>(
            Collections.nCopies(
                5, () -> new JoinSteps(place, "other", place.draft().other()).any()));
    makers.addAll(Collections.nCopies(6, this::collection));
    makers.addAll(Collections.nCopies(2, this::value));
    return makers;
  }

  private Step collection() {
    Dice dice = place.dice();
    Step branch = dice.until(() -> branch(Steps::block), step -> step.count() != Count.ONE);
    String name = dice.name("branch");
    Step user = new JoinSteps(place, name, branch.after()).any();
    if (dice.oneIn(4)) {
      user = user.then(new JoinSteps(place.after(user), name, branch.after()).any());
    }
    return let(name, branch, user, (rows, outer) -> outer.with(Place.rowsOf(name), rows));
  }

  private Step value() {
    Dice dice = place.dice();
    Step branch =
        branch(
            start -> {
              if (dice.oneIn(2)) {
                return new AggregateSteps(start).aggregate(Keys.NONE);
              }
              Step first = dice.until(() -> Steps.any(start), step -> step.count() != Count.ONE);
              return first.then(new AggregateSteps(start.after(first)).aggregate(Keys.NONE));
            });
    String name = dice.name("totals") + "x";
    Step user =
        dice.until(
            () -> Steps.any(place.seeing("$" + name, branch.after())),
            step -> step.text().contains("$" + name));
    return let(
        name,
        branch,
        user,
        (rows, outer) -> {
          Stop.errorIf(rows.isEmpty() && !place.inRow());
          Stop.openIf(rows.isEmpty());
          return outer.with("$" + name, rows.get(0).value());
        });
  }

  /** A branch from the rows here or, outside {@code within}, from the other collection. */
  private Step branch(Function<Place, Step> steps) {
    if (place.inRow() || place.dice().oneIn(2)) {
      return steps.apply(place.branch(place.row()));
    }
    Step from =
        Step.many(
            "from other",
            place.draft().other(),
            (in, outer) -> Flow.of(JoinSteps.rows("other", outer)));
    return from.then(steps.apply(place.branch(from.after())));
  }

  private Step let(
      String name, Step branch, Step user, BiFunction<List<Row>, Struct, Struct> bind) {
    String read = (branch.text() + "\n" + place.after(branch).readingAll()).strip();
    String text =
        "let "
            + name
            + " = "
            + Step.many(read, branch.after(), branch.meaning()).block()
            + "\n"
            + user.text();
    return new Step(
        text,
        user.after(),
        user.count() == Count.ONE ? Count.ONE : Count.ANY,
        (in, outer) -> {
          Flow made = branch.run(Flow.of(in.rows()), outer);
          // A value that was lost to a bad row need not be missed if no row reads it.
          Stop.openIf(in.rows().isEmpty() && made.rows().isEmpty() && !made.faults().isEmpty());
          Flow shared = Flow.of(in.rows());
          in.faults().forEach(shared::add);
          made.faults().forEach(shared::add);
          return user.run(shared.adrift(), bind.apply(made.rows(), outer));
        });
  }
}
