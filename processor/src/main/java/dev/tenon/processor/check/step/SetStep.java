package dev.tenon.processor.check.step;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Node;
import dev.tenon.processor.syntax.Selection;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code set}. Every value is computed from the row as it was before the step. */
final class SetStep {
  private SetStep() {}

  static void check(Pipeline rows, Step.Assign step) {
    Map<List<String>, Node> values = new HashMap<>();
    List<FieldPath> paths = new ArrayList<>();
    for (Step.Update update : step.updates()) {
      for (FieldPath path : targets(rows.scope(), update.targets())) {
        if (values.put(path.texts(), update.value()) != null) {
          throw new Mistake(
              Code.NAME_CLASH,
              update.targets().span(),
              "`" + path + "` is set twice in this step",
              "put the second in a step of its own");
        }
        paths.add(path);
      }
    }
    Edits.editEach(
        rows,
        paths,
        (place, names) -> {
          List<Member> members = place.members();
          for (Name name : names) {
            int index = place.indexOf(name);
            Member old = members.get(index);
            Node node = requireNonNull(values.get(place.path().child(name).texts()));
            Expr value =
                Expressions.check(
                    place
                        .scope()
                        .withIt(rows.context().doubts(name.text()) ? Exprs.ERROR : old.value()),
                    node);
            rows.context().assigned(old.origin(), name.span());
            members.set(index, old.with(place.lets().let(place.pathOf(name.text()), value)));
          }
          return members;
        });
  }

  private static List<FieldPath> targets(Scope scope, Selection selection) {
    if (selection.selectors().size() == 1
        && selection.selectors().get(0) instanceof Selection.Exact exact) {
      try {
        Field unused = Paths.field(scope, exact.path());
      } catch (Mistake mistake) {
        Diagnostic missing = mistake.diagnostic();
        boolean hintless =
            missing != null && missing.code() == Code.UNKNOWN_FIELD && missing.notes().size() == 1;
        throw hintless
            ? new Mistake(
                requireNonNull(missing)
                    .withFirstNote(
                        "`set` changes a field; to make one, write `add "
                            + exact.path()
                            + " = ...`"))
            : mistake;
      }
    }
    return Selections.resolve(scope, selection);
  }
}
