package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Application;
import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.ResultBinding;
import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.check.SourceRows;
import dev.tenon.processor.check.bind.Conversions;
import dev.tenon.processor.check.expr.Calls;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.expr.JavaFunctions;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Use;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code apply} calls a method for each row, or runs its steps on the whole collection. {@code
 * include} runs only the steps, on rows of any type.
 */
final class ApplyStep {
  private ApplyStep() {}

  static void check(Pipeline rows, Step.Apply step) {
    Context context = rows.context();
    Span span = step.method().span();
    Method method = find(rows, step);
    context.observer().methods(span, List.of(method));
    boolean generated = context.library().isGenerated(method);
    boolean hasSteps = context.library().hasSteps(method);
    if (method.is(Flag.UNRESOLVED) || (hasSteps && !Signatures.isSound(method))) {
      throw Mistake.followOn();
    }
    if (method.is(Flag.UPDATES) || SourceRows.isSingleValue(method)) {
      throw new Mistake(
          Code.BAD_CALL,
          span,
          "`" + method.name() + "` does not make rows of rows",
          method.is(Flag.UPDATES) ? "call it from a default method" : "call it in an expression");
    }
    AppliedArguments arguments = new AppliedArguments(rows, step, method);
    if (step.onlySteps()) {
      include(rows, method, arguments, span);
      return;
    }
    // An update takes a mapper's steps, as its result would bring all its defaults along.
    boolean lendsSteps =
        context.method().is(Flag.UPDATES)
            && rows.scope().outer() == null
            && method.result().type().equals(context.method().result().type());
    if (lendsSteps && !generated) {
      throw new Mistake(
          Code.BAD_CALL,
          span,
          "`"
              + method.name()
              + "` makes a new "
              + method.result().type()
              + ", whose every property would overwrite the object's",
          "an update can apply only the steps of a mapper of its own descriptor; write them here");
    }
    boolean inline = hasSteps && (Signatures.isStaged(method) || lendsSteps);
    if (hasSteps && context.isRunning(method) && (inline || rows.scope().outer() == null)) {
      throw new Mistake(
          Code.BAD_CALL,
          span,
          "`" + method.name() + "` would apply itself without end",
          "a method from record to record may apply itself, inside `within`");
    }
    Type first = method.parameters().get(0).type();
    if (!hasSteps && Container.of(first).isMany()) {
      throw new Mistake(
          Code.BAD_CALL,
          span,
          "`" + method.name() + "` has a body and takes a collection, so it cannot run row by row",
          "call it from Java, or on a list in an expression");
    }
    Expr row =
        Expressions.sound(
            ResultBinding.bind(rows, Container.rowOf(first), Conversions.Mode.ARGUMENT, span));
    if (inline) {
      Application application =
          new Application(
              method,
              span,
              lendsSteps ? Application.Mode.FOR_UPDATE : Application.Mode.WHOLE,
              arguments.forSteps());
      rows.setRow(row);
      application.runOn(rows);
    } else {
      call(rows, method, Stream.concat(Stream.of(row), arguments.values().stream()).toList(), span);
    }
  }

  private static void include(Pipeline rows, Method method, AppliedArguments arguments, Span span) {
    if (!rows.context().library().hasSteps(method) || method.steps() == null) {
      throw new Mistake(
          Code.BAD_CALL,
          span,
          "`" + method.name() + "` has no steps to include",
          new Advice(
              "to call it on the rows, write `apply`",
              rows.context().otherKeyword(StepKind.APPLY)));
    } else if (rows.context().isRunning(method)) {
      throw new Mistake(
          Code.BAD_CALL,
          span,
          "`" + method.name() + "` would include itself without end",
          "a method from record to record may apply itself, inside `within`");
    }
    new Application(method, span, Application.Mode.ONLY_STEPS, arguments.forSteps()).runOn(rows);
  }

  private static void call(Pipeline rows, Method method, List<Expr> arguments, Span span) {
    Context context = rows.context();
    Expr result =
        rows.operations()
            .temporary(
                method.name() + "Result",
                JavaFunctions.call(
                    rows.scope(),
                    span,
                    List.of(method),
                    arguments,
                    Collections.nCopies(arguments.size(), span),
                    rows.scope().outer() == null));
    if (result.type().isOptional()
        && context.library().descriptor().passesNulls()
        && !(method.result().type() instanceof Type.Wrapped)
        && rows.count() == Pipeline.Count.ONE
        && !context.method().result().type().isOptional()) {
      result =
          rows.operations()
              .temporary(
                  method.name() + "Result",
                  Exprs.require(result, method.name() + " returned null"));
    }
    if (result.type().isOptional()) {
      rows.filter(Exprs.present(result));
    }
    if (result.type().required().isCollection()) {
      context.log().decidesBy(Exprs.size(result), Use.FILTER);
    }
    Expr next =
        result.type().required().isCollection()
            ? rows.expand(Exprs.force(result))
            : Exprs.force(result);
    if (!Signatures.isRow(next.type())) {
      throw new Mistake(
          Code.NOT_A_RECORD,
          span,
          "`" + method.name() + "` returns " + result.type() + ", which cannot be a row",
          "to keep it in a field, use `add`");
    }
    rows.setRow(next);
  }

  private static Descriptor ownerOf(Library library, Name owner) {
    List<String> names = library.descriptors().stream().map(each -> each.name().simple()).toList();
    if (!names.contains(owner.text())) {
      throw new Mistake(
          Code.UNKNOWN_METHOD,
          owner.span(),
          names.get(0) + " uses no descriptor `" + owner + "`",
          Advice.nearMiss(
              owner.span(),
              owner.text(),
              names,
              "name it on " + names.get(0) + ": @Transforms(uses = " + owner + ".class)"));
    }
    return library.descriptors().get(names.indexOf(owner.text()));
  }

  private static Method find(Pipeline rows, Step.Apply step) {
    Library library = rows.context().library();
    Name name = step.method();
    Name owner = step.owner();
    boolean ofPlainClass =
        owner != null
            && library.descriptors().stream()
                .noneMatch(each -> each.name().simple().equals(owner.text()))
            && library.descriptor().functions().stream()
                .anyMatch(each -> each.owner().simple().equals(owner.text()));
    Descriptor descriptor =
        owner == null || ofPlainClass ? library.descriptor() : ownerOf(library, owner);
    List<Method> all =
        Stream.concat(descriptor.methods().stream(), descriptor.functions().stream())
            .filter(method -> !method.parameters().isEmpty())
            .filter(
                method -> !ofPlainClass || method.owner().simple().equals(String.valueOf(owner)))
            .toList();
    List<Method> named = all.stream().filter(method -> method.name().equals(name.text())).toList();
    if (named.isEmpty() && owner == null) {
      named = Calls.ofOthers(library, name.text());
    }
    List<ParsedExpr> arguments = step.arguments();
    if (arguments != null
        && named.stream().anyMatch(method -> method.parameters().size() == arguments.size() + 1)) {
      named =
          named.stream()
              .filter(method -> method.parameters().size() == arguments.size() + 1)
              .toList();
    }
    if (named.isEmpty()) {
      List<String> known =
          descriptor.methods().stream()
              .filter(method -> !method.equals(rows.context().method()))
              .map(Method::name)
              .distinct()
              .toList();
      throw new Mistake(
          Code.UNKNOWN_METHOD,
          name.span(),
          descriptor.name().simple() + " has no method `" + name + "` that takes rows",
          Advice.nearMiss(
              name.span(),
              name.text(),
              known,
              known.isEmpty()
                  ? "declare it there"
                  : "its other methods: " + String.join(", ", known)));
    }
    List<Method> fitting = named.size() == 1 ? named : overloads(rows, named);
    if (fitting.size() != 1) {
      throw new Mistake(
          Code.BAD_CALL,
          name.span(),
          (fitting.isEmpty() ? "no" : "more than one") + " `" + name + "` takes these rows",
          "declared: " + named.stream().map(Method::signature).collect(Collectors.joining(", ")));
    }
    return fitting.get(0);
  }

  private static List<Method> overloads(Pipeline rows, List<Method> named) {
    List<Method> others =
        named.stream().filter(method -> !method.equals(rows.context().method())).toList();
    Function<Method, Type> rowOf = method -> Container.rowOf(method.parameters().get(0).type());
    List<Method> exact =
        others.stream().filter(method -> rowOf.apply(method).equals(rows.row().type())).toList();
    return !exact.isEmpty()
        ? exact
        : others.stream()
            .filter(
                method ->
                    rows.context().library().conversions().plain(rows.row(), rowOf.apply(method))
                        != null)
            .toList();
  }
}
