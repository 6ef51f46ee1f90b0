package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Bindings;
import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.MissingField;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.fold.Accumulators;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Guard;
import java.util.function.Supplier;

/** {@code let} and {@code from}. */
final class LetStep {
  private LetStep() {}

  static void from(Pipeline rows, Step.From step) {
    rows.become(rows.alike(rows.context().bindings().collection(rows.context(), step.other())));
  }

  static void check(Pipeline rows, Step.Let step) {
    Context context = rows.context();
    Bindings bindings = context.bindings();
    String name = step.name().text();
    context.observer().let(step.name());
    if (bindings.names().contains(name)) {
      throw new Mistake(
          Code.NAME_TAKEN,
          step.name().span(),
          "`"
              + name
              + "` already names "
              + (bindings.isParameter(name) ? "a parameter" : "another `let`"),
          "choose another name");
    }
    boolean ownRows =
        step.lines().isEmpty() || StepKind.of(step.lines().get(0).keyword()) != StepKind.FROM;
    Pipeline branch = ownRows ? rows.share().get() : rows.alike(null);
    context.log().under(name, () -> StepChecker.block(branch, step.lines(), true));
    if (!(branch.row().type() instanceof Struct)) {
      throw MissingField.notARecord(step.name().span(), name, branch.row().type());
    }

    int collectionUses = context.script().collectionUses().getOrDefault(name, 0);
    boolean asValue =
        context.script().valueUses().contains(name) && branch.count() != Pipeline.Count.MANY;
    // An applied method may name it too.
    boolean applied =
        context.library().descriptors().stream()
            .flatMap(each -> each.methods().stream())
            .filter(method -> context.script().applied().contains(method.name()))
            .anyMatch(
                method ->
                    method.parameters().stream()
                        .skip(1)
                        .anyMatch(parameter -> parameter.name().equals(name)));
    if (collectionUses == 0 && !context.script().valueUses().contains(name) && !applied) {
      context.usage().useFieldsOf(branch.row().type());
      context.unusedBranch(step.name());
    }
    boolean once = !branch.isInPlace() && !applied && collectionUses + (asValue ? 1 : 0) <= 1;
    Supplier<Pipeline> copies = once ? () -> branch : branch.share();
    rows.runBefore(branch);
    bindings.addCollection(name, copies);
    if (asValue || (applied && branch.count() != Pipeline.Count.MANY)) {
      bindings.addValue(name, value(rows, copies.get(), name), branch.box());
    }
  }

  /** The only row of a branch, kept in a table. */
  private static Expr value(Pipeline rows, Pipeline branch, String name) {
    Accumulators into = Accumulators.keyless(rows.context(), name);
    Expr row = into.pick(false, Exprs.TRUE, branch.row());
    branch.operations().list().addAll(into.feed());
    rows.lookInto(branch, new Flow.Fold(branch.flow(), into.table()));
    return branch.count() == Pipeline.Count.ONE
        ? Exprs.force(
            Guard.PRESENT_OR_END_RUN.of(
                row.type(), row, Exprs.text("`$" + name + "` has no value, as its row was bad")))
        : row;
  }
}
