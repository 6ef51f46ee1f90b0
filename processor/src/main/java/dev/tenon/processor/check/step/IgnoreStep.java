package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.MissingField;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Selection;
import dev.tenon.processor.syntax.Step;
import java.util.List;

/** {@code ignore}. It names properties of the result, and does nothing to the row. */
final class IgnoreStep {
  private IgnoreStep() {}

  static void check(Pipeline rows, Step.Ignore step) {
    Context context = rows.context();
    if (context.method().derives() != null) {
      throw new Mistake(
          Code.MISPLACED,
          step.fields().span(),
          "`ignore` names properties of the result, and this one is derived",
          "to drop a field, use `remove`");
    }
    if (step.fields().except() != null) {
      throw unsupported(step.fields().except().span());
    }
    for (Selection.Selector selector : step.fields().selectors()) {
      if (selector instanceof Selection.Exact exact) {
        FieldPath path = exact.path();
        Type unused = resolve(context, path);
        context.ignore(path.parent().texts(), ignores -> ignores.naming(path.last().text()));
      } else if (selector instanceof Selection.Leaves leaves) {
        rest(context, leaves.parent(), true);
      } else if (selector instanceof Selection.Glob glob && glob.pattern().equals("*")) {
        rest(context, glob.parent(), false);
      } else {
        throw unsupported(selector.span());
      }
    }
  }

  private static void rest(Context context, FieldPath parent, boolean deep) {
    Type type = resolve(context, parent);
    if (!parent.isEmpty() && ResultFields.of(type).isEmpty()) {
      throw new Mistake(
          Code.NOT_A_RECORD,
          parent.span(),
          "`" + parent + "` of the result is " + type + ", which has no properties",
          "to leave it alone, write `ignore " + parent + "`");
    }
    context.ignore(parent.texts(), ignores -> ignores.withRest(deep));
  }

  private static Type resolve(Context context, FieldPath path) {
    Type type = ResultFields.at(context, List.of());
    for (int i = 0; i < path.names().size(); i++) {
      Name name = path.names().get(i);
      Shape all = new Shape(type == null ? List.of() : ResultFields.of(type));
      context.observer().searched(name, all);
      Field next = all.field(name.text());
      if (next == null) {
        throw new Mistake(
            Diagnostic.of(
                    Code.UNKNOWN_FIELD,
                    name.span(),
                    (type == null ? "the result" : type.innermost())
                        + " has no property `"
                        + name
                        + "`")
                .with(
                    Advice.nearMiss(
                        name.span(),
                        name.text(),
                        all.names(),
                        "`ignore` names properties of the result; to drop a field, use `remove`"))
                .withNote("fields of the result: " + MissingField.list(all)));
      }
      context.observer().field(name, next);
      type = next.type();
    }
    return type == null ? Type.Special.ERROR : type;
  }

  private static Mistake unsupported(Span span) {
    return new Mistake(
        Code.MISPLACED,
        span,
        "`ignore` takes only paths, `*` and `**`",
        "name each property, or write `ignore *` for all that have no field");
  }
}
