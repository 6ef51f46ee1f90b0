package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Selection;
import dev.tenon.processor.syntax.Step;
import java.util.ArrayList;
import java.util.List;

/** {@code remove} and {@code keep}. */
final class SelectSteps {
  private SelectSteps() {}

  static void remove(Pipeline rows, Step.Remove step) {
    List<FieldPath> paths = Selections.resolve(rows.scope(), step.fields());
    dismiss(rows, paths);
    Edits.remove(rows, paths);
  }

  /** A field that is named in order to be dropped has not been forgotten. */
  private static void dismiss(Pipeline rows, List<FieldPath> paths) {
    for (FieldPath path : paths) {
      Field field = Paths.field(rows.scope(), path);
      rows.context().usage().use(field.origin(), field.type());
    }
  }

  static void keep(Pipeline rows, Step.Keep step) {
    List<FieldPath> paths = Selections.resolve(rows.scope(), step.fields());
    Selection except = step.fields().except();
    if (except != null) {
      dismiss(rows, Selections.resolve(rows.scope(), except));
    }
    Edits.edit(rows, new FieldPath(List.of()), place -> kept(place, paths));
  }

  private static List<Member> kept(Edits.Place place, List<FieldPath> paths) {
    List<Member> all = place.members();
    List<Member> kept = new ArrayList<>();
    Edits.byFirstName(paths, path -> path)
        .forEach(
            group -> {
              Name name = group.get(0).names().get(0);
              Member member = all.get(place.indexOf(name));
              List<FieldPath> inner = group.stream().map(path -> path.skip(1)).toList();
              kept.add(
                  inner.stream().anyMatch(FieldPath::isEmpty)
                      ? member
                      : member.with(
                          Edits.enter(
                              place,
                              name,
                              member.value(),
                              nested -> Member.shape(kept(nested, inner)))));
            });
    return kept;
  }
}
