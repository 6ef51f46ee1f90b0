package dev.tenon.processor.check.step;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.syntax.TypeSyntax;
import java.util.stream.Collectors;

/** {@code expect} and {@code show}, which leave the rows alone. */
final class InspectSteps {
  private InspectSteps() {}

  static void expect(Pipeline rows, Step.Expect step) {
    Scope scope = rows.scope();
    for (TypeSyntax.Typed expected : step.fields()) {
      try {
        Type type = Paths.field(scope, expected.path()).type();
        boolean doubtful =
            type.reachable().contains(Type.Special.ERROR)
                || expected.path().texts().stream().anyMatch(rows.context()::doubts);
        if (!doubtful && !Selections.isOfType(type, expected.type())) {
          throw new Mistake(
              Code.EXPECTATION,
              expected.type().span(),
              "`" + expected.path() + "` is " + type + ", not " + expected.type().span().text(),
              "mend the steps before, or write `" + expected.path() + ": " + type + "`");
        }
      } catch (Mistake mistake) {
        scope.report(mistake);
      }
    }
  }

  static void show(Pipeline rows) {
    String fields =
        rows.scope().struct().fields().stream()
            .map(Field::toString)
            .collect(Collectors.joining(", "));
    rows.context()
        .report(
            Diagnostic.of(
                Code.SHOW, requireNonNull(rows.context().line()).span(), "fields here: " + fields));
  }
}
