package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.MissingField;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.syntax.Limits;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Step;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Runs a block of steps on a pipeline, going on after any that has a mistake. */
public final class StepChecker {
  private static final Map<Class<?>, BiConsumer<Pipeline, Step>> RULES =
      Map.ofEntries(
          rule(Step.Rename.class, RenameStep::check),
          rule(Step.Remove.class, SelectSteps::remove),
          rule(Step.Keep.class, SelectSteps::keep),
          rule(Step.Add.class, AddStep::check),
          rule(Step.Assign.class, SetStep::check),
          rule(Step.Merge.class, MergeStep::check),
          rule(Step.Ignore.class, IgnoreStep::check),
          rule(Step.Match.class, SetStep::match),
          rule(Step.Nest.class, NestSteps::nest),
          rule(Step.Renest.class, NestSteps::renest),
          rule(Step.Unnest.class, UnnestStep::check),
          rule(Step.Within.class, WithinStep::check),
          rule(Step.Require.class, GuardSteps::require),
          rule(Step.Check.class, GuardSteps::check),
          rule(Step.Apply.class, ApplyStep::check),
          rule(Step.Expect.class, InspectSteps::expect),
          rule(Step.Show.class, (rows, step) -> InspectSteps.show(rows)),
          rule(Step.Filter.class, FilterStep::check),
          rule(Step.Sort.class, OrderSteps::sort),
          rule(Step.Take.class, OrderSteps::take),
          rule(Step.Drop.class, OrderSteps::drop),
          rule(Step.Index.class, OrderSteps::index),
          rule(Step.Sample.class, OrderSteps::sample),
          rule(Step.Distinct.class, (rows, step) -> DeduplicateSteps.distinct(rows)),
          rule(Step.Unique.class, DeduplicateSteps::unique),
          rule(Step.Deduplicate.class, DeduplicateSteps::deduplicate),
          rule(Step.Explode.class, ExplodeStep::check),
          rule(Step.Union.class, UnionStep::check),
          rule(Step.Group.class, GroupSteps::group),
          rule(Step.Aggregate.class, GroupSteps::aggregate),
          rule(Step.Top.class, TopStep::check),
          rule(Step.Window.class, WindowStep::check),
          rule(Step.Pivot.class, PivotStep::check),
          rule(Step.Unpivot.class, UnpivotStep::check),
          rule(Step.Bring.class, BringStep::check),
          rule(Step.Join.class, JoinStep::check),
          rule(Step.Cogroup.class, CogroupStep::check),
          rule(Step.Let.class, LetStep::check),
          rule(Step.From.class, LetStep::from));

  private StepChecker() {}

  private static <S extends Step> Map.Entry<Class<?>, BiConsumer<Pipeline, Step>> rule(
      Class<S> kind, BiConsumer<Pipeline, S> check) {
    return Map.entry(kind, (rows, step) -> check.accept(rows, kind.cast(step)));
  }

  /**
   * Checks and lowers the steps. The names that they introduce end with them.
   *
   * @param fromAllowed whether the first may be {@code from}
   */
  public static void block(Pipeline rows, List<Line> lines, boolean fromAllowed) {
    Context context = rows.context();
    Set<String> names = context.bindings().names();
    Line enclosing = context.line();
    context.observer().blockBegins(rows.scope());
    for (int i = 0; i < lines.size(); i++) {
      context.at(lines.get(i));
      line(rows, lines.get(i), fromAllowed && i == 0);
    }
    context.at(enclosing);
    context.bindings().retain(names);
  }

  private static void line(Pipeline rows, Line line, boolean mayBeFrom) {
    Context context = rows.context();
    Scope before = rows.scope();
    int mistakes = context.mistakes();
    context.log().begin(line, rows);
    context.observer().stepBegins(line, before);
    try {
      if (context.countStep()) {
        throw context.doubts("")
            ? Mistake.followOn()
            : Limits.exceeded(
                line.span(), Limits.STEPS, "steps in one method, with those that it applies");
      }
      run(rows, line, mayBeFrom);
      RowSize.check(rows.row().type(), line.span());
      rows.setHistory(rows.history().after(line, before.row().type(), rows.row().type()));
    } catch (Mistake mistake) {
      before.report(mistake);
      rows.setRow(before.row());
      boolean overLimit = mistake.diagnostic() != null && mistake.diagnostic().code() == Code.LIMIT;
      // What did not parse may have been meant as any step.
      boolean harmless =
          line.is(StepKind.Trait.KEEPS_THE_FIELDS) && !(line.step() instanceof Step.Broken);
      context.stepFailed(
          harmless ? Set.of(line.keyword()) : line.words(),
          overLimit || !line.is(StepKind.Trait.TOUCHES_ONLY_NAMED) || selectsUnnamed(line));
    }
    if (context.mistakes() > mistakes) {
      context.excuse(line.words());
    }
    context.log().end(line, rows);
    context.observer().stepEnds(line, rows.scope());
    context.stepEnded();
  }

  private static boolean selectsUnnamed(Line line) {
    return line.is(StepKind.Trait.SELECTS_FIELDS)
        && (line.text().split("=", 2)[0].contains("*")
            || line.words().contains("type")
            || line.words().contains("matching"));
  }

  private static void run(Pipeline rows, Line line, boolean mayBeFrom) {
    Step step = line.step();
    if (step instanceof Step.Broken broken
        && broken.partial() != null
        && rows.context().observer().wantsBrokenSteps()) {
      step = broken.partial();
    }
    BiConsumer<Pipeline, Step> rule = RULES.get(step.getClass());
    if (rule == null) {
      throw Mistake.followOn();
    }
    if (!(rows.row().type() instanceof Struct)) {
      throw MissingField.notARecord(line.span(), "the row", rows.row().type());
    }
    if (step instanceof Step.From && !mayBeFrom) {
      throw new Mistake(
          Code.MISPLACED,
          line.span(),
          "`from` must be the first step of a method or of a `let`",
          "here it would throw the rows so far away");
    }
    rule.accept(rows, step);
  }
}
