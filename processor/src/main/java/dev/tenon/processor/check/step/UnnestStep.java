package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import java.util.List;

/** {@code unnest}, and {@code flatten}, which puts the record's name before its fields'. */
final class UnnestStep {
  private UnnestStep() {}

  static void check(Pipeline rows, Step.Unnest step) {
    Context context = rows.context();
    Name name = step.path().last();
    Struct unused = Paths.struct(rows.scope(), step.path());
    Edits.edit(
        rows,
        step.path().parent(),
        place -> {
          List<Member> members = place.members();
          int index = place.indexOf(name);
          Member record = members.remove(index);
          if (Sequences.is(record.value().type().required())) {
            throw new Mistake(
                Code.NOT_A_RECORD,
                name.span(),
                "`" + name + "` is a list of records, not one",
                "`explode "
                    + step.path()
                    + "` gives a row for each element; this step can follow that one");
          }
          context.usage().use(record.origin());
          for (Member inner : Member.ofOptional(record.value())) {
            Member raised =
                step.prefixed()
                    ? context.moved(inner, name + Words.upperFirst(inner.name()))
                    : inner;
            String mend =
                step.prefixed()
                    ? "rename one of the two first"
                    : "rename one of the two first, or use `flatten " + step.path() + "`";
            Paths.requireFree(context, members, new Name(raised.name(), name.span()), mend);
            members.add(index++, raised);
          }
          return members;
        });
  }
}
