package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.bind.Caller;
import dev.tenon.processor.check.bind.Conversions;
import dev.tenon.processor.check.bind.Ignores;
import dev.tenon.processor.check.bind.Mismatch;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Binds the fields after the last step to the method's result, and finds those that nothing used.
 */
public final class ResultBinding {
  private ResultBinding() {}

  static void bind(Pipeline rows) {
    Context context = rows.context();
    Type result = context.method().result().type();
    checkCount(rows, result);
    if (Container.of(result).isMany() && rows.count() != Pipeline.Count.MANY) {
      unpack(rows);
    }
    rows.setRow(bind(rows, targetOf(context.method()), Conversions.Mode.RESULT, null));
    reportUnused(context, result);
  }

  /** The same for a derived result, which takes every field as it is. */
  static void takeAll(Pipeline rows) {
    Type result = rows.context().method().result().type();
    checkCount(rows, result);
    rows.context().usage().useFieldsOf(rows.row().type());
    reportUnused(rows.context(), result);
  }

  private static void reportUnused(Context context, Type result) {
    if (context.method().is(Flag.PREVIEW)) {
      return;
    }
    for (Name name : context.unusedBranches()) {
      if (!context.isExcused(name.text())) {
        context.report(
            Diagnostic.of(
                Code.UNUSED_FIELD,
                name.span(),
                "nothing uses `" + name + "`",
                "name it in a later step, or do without the `let`"));
      }
    }
    context
        .introduced()
        .forEach(
            (origin, name) -> {
              if (!context.usage().isUsed(origin) && !context.isExcused(name.text())) {
                context.report(
                    Diagnostic.of(
                        Code.UNUSED_FIELD,
                        name.span(),
                        "nothing uses `" + name + "`",
                        "no later step reads it, and "
                            + Container.rowOf(result)
                            + " does not take it: use it, or do without it"));
              }
            });
  }

  /** A container such as a page gives a row for each element, by a generic converter. */
  private static void unpack(Pipeline rows) {
    Context context = rows.context();
    Expr list = context.library().conversions().elementsOf(rows.row(), context.asCaller());
    if (list != null) {
      Expr element = rows.expand(rows.operations().temporary("elements", list));
      rows.setRow(
          rows.operations().temporary("element", Exprs.require(element, "an element is null")));
      rows.setCount(Pipeline.Count.MANY);
    }
  }

  /** A constant may be absent without its row being gone. */
  private static Type targetOf(Method method) {
    Type result = method.result().type();
    return result.required() instanceof Type.EnumType
        ? result.opened()
        : Container.rowOf(result).opened();
  }

  private static Expr convert(
      Pipeline rows, Type target, Conversions.Mode mode, List<Mismatch> mismatches) {
    Context context = rows.context();
    Method method = context.method();
    Conversions conversions = context.library().conversions();
    Caller caller = context.asCaller();
    if (mode != Conversions.Mode.RESULT || Exprs.isError(rows.row())) {
      return conversions.row(rows.row(), target, mode, caller, Ignores.NONE, mismatches);
    } else if (method.is(Flag.UPDATES) && rows.row().type() instanceof Struct) {
      Function<Method.Parameter, Expr> value =
          parameter -> context.bindings().use(context, parameter.name());
      List<Method.Parameter> all = method.parameters();
      return conversions.update(
          value.apply(all.get(0)),
          rows.row(),
          value.apply(all.get(all.size() - 1)),
          caller,
          context.ignores(),
          mismatches);
    }
    boolean isOneField = rows.row().type() instanceof Shape shape && shape.fields().size() == 1;
    if (SourceRows.isSingleValue(method) && isOneField && !(target.required() instanceof Struct)) {
      return conversions.value(rows.members().get(0), target, caller, mismatches);
    }
    return conversions.row(rows.row(), target, mode, caller, context.ignores(), mismatches);
  }

  /**
   * The current row as a declared type. What does not fit is reported.
   *
   * @param step where to report it, if not at the field's own step
   */
  public static Expr bind(Pipeline rows, Type target, Conversions.Mode mode, @Nullable Span step) {
    List<Mismatch> mismatches = new ArrayList<>();
    Expr value = convert(rows, target, mode, mismatches);
    report(rows.scope(), mismatches, step);
    if (!mismatches.isEmpty() || Exprs.isError(value)) {
      return Exprs.ERROR;
    }
    boolean unchecked = Validation.isConstrained(target) && !target.equals(rows.row().type());
    return rows.operations().temporary("result", unchecked ? new Expr.Validated(value) : value);
  }

  private static void report(Scope scope, List<Mismatch> mismatches, @Nullable Span step) {
    Context context = scope.context();
    Set<String> seen = new HashSet<>();
    for (Mismatch mismatch : mismatches) {
      if (mismatch.path().stream().anyMatch(context::doubts) || context.doubts("")) {
        context.report(Mistake.followOn());
      } else if (seen.add(mismatch.identity())) {
        Span span = step != null ? step : context.spanOf(mismatch.origin());
        context.reportApart(
            mismatch.source() == null
                ? scope.withFields(
                    step != null
                        ? mismatch.at(span)
                        : context.whereMadeOptional(mismatch.origin(), mismatch.at(span)))
                : missing(scope, mismatch, span));
      }
    }
  }

  private static Diagnostic missing(Scope scope, Mismatch mismatch, @Nullable Span span) {
    Struct source = requireNonNull(mismatch.source());
    List<String> path = mismatch.path();
    Diagnostic plain = mismatch.at(span);
    Diagnostic gone = MissingField.departure(scope.history(), scope.row().type(), path, span, "");
    List<String> notes = new ArrayList<>();
    if (gone != null) {
      notes.addAll(gone.notes());
      scope
          .history()
          .of(path)
          .ifPresent(departure -> scope.context().excuseDescendants(departure.origin()));
    } else {
      // Only a field that no component takes can have been meant for this one.
      List<Field> spare =
          source.fields().stream()
              .filter(field -> !mismatch.taken().contains(field.name()))
              .toList();
      String wanted = path.get(path.size() - 1);
      Field near =
          NearMiss.of(wanted, spare.stream().map(Field::name).toList())
              .map(source::field)
              .orElse(null);
      Optional<String> hint =
          MissingField.meant(scope.context(), spare, wanted).map(MissingField.Meant::note);
      if (near == null) {
        ResultHints.reshaping(scope.context(), path, spare).or(() -> hint).ifPresent(notes::add);
      } else {
        // Either name may be the misspelt one.
        notes.add("`" + near.name() + "` is nearly that name: correct one of the two");
        span = span != null ? span : scope.context().spanOf(near.origin());
      }
    }
    notes.addAll(plain.notes());
    String where =
        path.size() == 1
            ? "fields here: "
            : "fields of `" + String.join(".", path.subList(0, path.size() - 1)) + "`: ";
    notes.add(where + MissingField.list(source));
    return new Diagnostic(plain.code(), plain.message(), span, notes);
  }

  private static void checkCount(Pipeline rows, Type result) {
    Container container = Container.of(result);
    Pipeline.Count count = rows.count();
    if (container.isMany()
        || count == Pipeline.Count.ONE
        || (container == Container.OPTIONAL && count != Pipeline.Count.MANY)) {
      return;
    }
    Type row = Container.rowOf(result);
    String name = "`" + rows.context().method().name() + "`";
    rows.context()
        .report(
            rows.context().isUnsure()
                ? Mistake.followOn()
                : count == Pipeline.Count.MANY
                    ? new Mistake(
                        Code.ROW_COUNT,
                        null,
                        name + " returns one " + row + ", but there can be many rows",
                        "return List<"
                            + row
                            + "> or Rows<"
                            + row
                            + ">, or end in `aggregate` without `by`")
                    : new Mistake(
                        Code.ROW_COUNT,
                        null,
                        name + " returns one " + row + ", but there may be no row",
                        "return Optional<" + row + ">"));
  }
}
