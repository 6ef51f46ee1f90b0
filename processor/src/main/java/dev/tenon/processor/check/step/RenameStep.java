package dev.tenon.processor.check.step;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code rename}. The renamings of one step happen at once, so two fields can swap names. */
final class RenameStep {
  private RenameStep() {}

  static void check(Pipeline rows, Step.Rename step) {
    Context context = rows.context();
    Scope scope = rows.scope();
    Map<List<String>, Name> newNames = new HashMap<>();
    List<FieldPath> paths = new ArrayList<>();
    for (Step.Renaming renaming : step.renamings()) {
      try {
        Field unused = Paths.field(scope, renaming.from());
        if (newNames.put(renaming.from().texts(), renaming.to()) != null) {
          throw new Mistake(
              Code.FIELD_RENAMED,
              renaming.from().span(),
              "`" + renaming.from() + "` is renamed twice",
              "to copy a field, use `add`");
        }
        paths.add(renaming.from());
      } catch (Mistake mistake) {
        scope.report(mistake);
        context.stepFailed(
            Set.copyOf(List.of(renaming.from().last().text(), renaming.to().text())), false);
      }
    }
    Edits.editEach(
        rows,
        paths,
        (place, names) -> {
          List<Member> members = place.members();
          Set<String> leaving = names.stream().map(Name::text).collect(Collectors.toSet());
          names.stream()
              .map(name -> requireNonNull(newNames.get(place.path().child(name).texts())).text())
              .filter(name -> !leaving.contains(name))
              .forEach(name -> Paths.yieldTo(members, name));
          List<Member> settled =
              new ArrayList<>(
                  members.stream().filter(member -> !leaving.contains(member.name())).toList());
          for (Name name : names) {
            Name to = requireNonNull(newNames.get(place.path().child(name).texts()));
            Paths.requireFree(context, settled, to, "remove it first, or choose another name");
            int index =
                IntStream.range(0, members.size())
                    .filter(
                        i ->
                            members.get(i).name().equals(name.text())
                                && !settled.contains(members.get(i)))
                    .findFirst()
                    .orElseThrow();
            context.usage().use(members.get(index).origin());
            Member renamed = members.get(index).renamed(to.text());
            context.introduce(renamed.origin(), to);
            members.set(index, renamed);
            settled.add(renamed);
          }
          return members;
        });
  }
}
