package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.check.bind.Caller;
import dev.tenon.processor.check.bind.Conversions;
import dev.tenon.processor.check.bind.Generics;
import dev.tenon.processor.check.bind.Mismatch;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls of the user's own methods. */
public final class JavaFunctions {
  private JavaFunctions() {}

  /** A method, and the arguments as its parameters' types. */
  private record Attempt(
      Method method, List<Expr> arguments, List<Diagnostic> faults, List<Diagnostic> warnings) {}

  static Expr call(Scope scope, ParsedExpr.Call call, List<Method> overloads) {
    scope.context().observer().methods(call.span(), overloads);
    List<ParsedExpr> nodes = call.arguments();
    List<Method> sameArity =
        overloads.stream().filter(method -> method.parameters().size() == nodes.size()).toList();
    if (sameArity.isEmpty()) {
      Calls.checkParts(scope, call);
      throw new Mistake(
          Code.BAD_CALL,
          call.span(),
          "`" + call.name() + "` does not take " + Arguments.count(nodes.size()),
          declared(overloads));
    }
    List<Expr> values = new ArrayList<>();
    for (int i = 0; i < nodes.size(); i++) {
      int index = i;
      boolean whole =
          sameArity.stream()
              .map(method -> method.parameters().get(index).type().required())
              .anyMatch(type -> type.isCollection() || type.isOpaque());
      values.add(
          whole ? Expressions.list(scope, nodes.get(i)) : Expressions.check(scope, nodes.get(i)));
    }
    List<Span> spans = nodes.stream().map(ParsedExpr::span).toList();
    Method own = scope.context().method();
    boolean onOwnSource =
        !nodes.isEmpty()
            && nodes.get(0) instanceof ParsedExpr.Parameter source
            && source.name().equals(own.parameters().get(0).name());
    Function<List<Expr>, Expr> invoke =
        known -> call(scope, call.span(), sameArity, known, spans, onOwnSource);
    return isForEach(scope.context().library(), sameArity, Expressions.sound(values))
        ? forEach(values, invoke)
        : invoke.apply(values);
  }

  /** Whether a mapper for one value is given a collection of them. */
  private static boolean isForEach(Library library, List<Method> methods, List<Expr> values) {
    return !values.isEmpty()
        && Sequences.is(values.get(0).type().required())
        && methods.stream()
            .allMatch(
                method ->
                    library.descriptors().stream().anyMatch(each -> each.methods().contains(method))
                        && !Container.of(method.source()).isMany()
                        && library
                            .declared()
                            .lacksConverter(values.get(0).type(), method.source()));
  }

  private static Expr forEach(List<Expr> values, Function<List<Expr>, Expr> invoke) {
    return Exprs.lift(
        values.get(0),
        sequence -> {
          Expr list =
              Exprs.each(
                  sequence,
                  element ->
                      invoke.apply(
                          Stream.concat(Stream.of(element), values.stream().skip(1)).toList()));
          return Sequences.isSet(sequence.type()) ? Exprs.toSet(list) : list;
        });
  }

  /**
   * Calls whichever of some methods, all with this many parameters, fits the values best.
   *
   * @param onOwnSource whether the first is what the current method is mapping
   */
  public static Expr call(
      Scope scope,
      Span span,
      List<Method> declared,
      List<Expr> values,
      List<Span> spans,
      boolean onOwnSource) {
    Library library = scope.context().library();
    List<Method> overloads =
        declared.stream().map(method -> forCall(library, method, values)).toList();
    if (overloads.stream()
        .anyMatch(
            method ->
                method.is(Flag.UNRESOLVED)
                    || (isAbstract(library, method) && !Signatures.isSound(method)))) {
      values.forEach(value -> library.usage().useFieldsOf(value.type()));
      throw Mistake.followOn();
    }
    List<Method> callable =
        overloads.stream().filter(method -> whyUncallable(library, method) == null).toList();
    String name = "`" + overloads.get(0).name() + "`";
    if (callable.isEmpty()) {
      throw new Mistake(
          Code.BAD_CALL,
          span,
          name + " cannot be called from a step: " + whyUncallable(library, overloads.get(0)));
    }
    Conversions.Mode mode =
        callable.size() == 1 ? Conversions.Mode.ARGUMENT : Conversions.Mode.OVERLOAD;
    List<Attempt> attempts =
        callable.stream()
            .map(method -> attempt(scope.context(), mode, method, values, spans))
            .toList();
    List<Attempt> fitting = attempts.stream().filter(attempt -> attempt.faults.isEmpty()).toList();
    if (fitting.isEmpty() && attempts.size() == 1 && !looksReordered(attempts.get(0))) {
      attempts.get(0).faults.forEach(fault -> scope.report(new Mistake(fault)));
      throw Mistake.followOn();
    }
    List<Attempt> best = best(library, fitting, values);
    if (best.size() != 1) {
      String types =
          values.stream()
              .map(value -> value.type().toString())
              .collect(Collectors.joining(", ", "(", ")"));
      throw new Mistake(
          Code.BAD_CALL,
          span,
          (fitting.isEmpty() ? "no " : "more than one ") + name + " takes " + types,
          declared(callable));
    }
    scope.context().observer().methods(span, List.of(best.get(0).method));
    best.get(0).warnings.forEach(scope.context().asCaller().warnings());
    return invoke(library, best.get(0), onOwnSource ? scope.context().method() : null);
  }

  /** A generic method for these values' types, and another descriptor's as Java declares it. */
  private static Method forCall(Library library, Method method, List<Expr> values) {
    if (method.is(Flag.GENERIC)) {
      Generics generics = new Generics();
      for (int i = 0; i < values.size(); i++) {
        // A mismatch is reported when the argument is converted.
        boolean unused =
            generics.unify(
                method.parameters().get(i).type().required(), values.get(i).type().required());
      }
      return Objects.requireNonNullElse(generics.instantiate(method), method);
    }
    boolean isOfOther =
        !library.isGenerated(method)
            && library.descriptors().stream().anyMatch(each -> each.methods().contains(method));
    return isOfOther && Signatures.isStaged(method) ? method.asFunction() : method;
  }

  /** Several arguments of the wrong type are most often one mistake, in their order. */
  private static boolean looksReordered(Attempt attempt) {
    return attempt.faults.stream().filter(fault -> fault.code() == Code.TYPE_MISMATCH).count() > 1;
  }

  private static boolean isAbstract(Library library, Method method) {
    return library.isGenerated(method);
  }

  private static @Nullable String whyUncallable(Library library, Method method) {
    if (method.is(Flag.UPDATES)) {
      return "it changes an object, which no step may do; call it from a default method";
    }
    if (isAbstract(library, method)) {
      return Signatures.isStaged(method)
          ? "it works on a collection; run it with `apply " + method.name() + "`"
          : null;
    }
    return Signatures.whyUncallable(method);
  }

  private static String declared(List<Method> methods) {
    return "declared: " + methods.stream().map(Method::signature).collect(Collectors.joining(", "));
  }

  private static Attempt attempt(
      Context context, Conversions.Mode mode, Method method, List<Expr> values, List<Span> spans) {
    List<Diagnostic> warnings = new ArrayList<>();
    Caller caller = context.asCaller().warning(warnings::add);
    List<Expr> arguments = new ArrayList<>();
    List<Diagnostic> faults = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Type wanted = method.parameters().get(i).type();
      Expr value = values.get(i);
      List<Mismatch> mismatches = new ArrayList<>();
      Type type = value.type().isOptional() && !wanted.isOptional() ? wanted.optional() : wanted;
      arguments.add(
          context
              .library()
              .conversions()
              .argument(value, type, mode, caller, method.signature(), mismatches));
      Span span = spans.get(i);
      mismatches.stream()
          .limit(1)
          .forEach(mismatch -> faults.add(fault(mismatch, span, value.type(), wanted, method)));
    }
    return new Attempt(method, arguments, faults, warnings);
  }

  private static Diagnostic fault(
      Mismatch mismatch, Span span, Type found, Type wanted, Method method) {
    boolean wrongType = mismatch.code() == Code.NO_CONVERSION || mismatch.code() == Code.NARROWING;
    return mismatch.path().isEmpty() && wrongType
        ? Diagnostic.of(
            Code.TYPE_MISMATCH,
            span,
            "`"
                + span.text()
                + "` is "
                + found
                + ", but "
                + method.signature()
                + " needs "
                + wanted,
            Operands.mend(found, wanted))
        : mismatch.under(List.of(span.text()), null).at(span);
  }

  /** Those with the most parameters of just the right type, and of them the most specific. */
  private static List<Attempt> best(Library library, List<Attempt> fitting, List<Expr> values) {
    int most =
        fitting.stream().mapToInt(attempt -> closeness(attempt.method, values)).max().orElse(0);
    List<Attempt> closest =
        fitting.stream().filter(attempt -> closeness(attempt.method, values) == most).toList();
    return closest.stream()
        .filter(
            attempt ->
                closest.stream()
                    .allMatch(other -> isAsSpecific(library, attempt.method, other.method)))
        .toList();
  }

  private static int closeness(Method method, List<Expr> values) {
    int score = 0;
    for (int i = 0; i < values.size(); i++) {
      Type wanted = method.parameters().get(i).type();
      Type found = values.get(i).type();
      if (wanted.required().equals(found.required())
          || (wanted.required().isText() && found.required().isText())) {
        score += wanted.isOptional() == found.isOptional() ? 3 : 2;
      }
    }
    return score;
  }

  private static boolean isAsSpecific(Library library, Method method, Method other) {
    return IntStream.range(0, method.parameters().size())
        .allMatch(
            i ->
                library
                        .conversions()
                        .plain(
                            new Var("value", method.parameters().get(i).type()),
                            other.parameters().get(i).type())
                    != null);
  }

  /** The call is skipped, and gives absent, if a required parameter would get an absent value. */
  private static Expr invoke(Library library, Attempt attempt, @Nullable Method caller) {
    Method method = attempt.method;
    Function<List<Expr>, Expr> call =
        arguments ->
            library.descriptors().stream().anyMatch(each -> each.methods().contains(method))
                ? library.invoke(method, arguments, caller)
                : library.call(method, arguments);
    List<Integer> lifted =
        IntStream.range(0, attempt.arguments.size())
            .filter(
                i ->
                    attempt.arguments.get(i).type().isOptional()
                        && !method.parameters().get(i).type().isOptional())
            .boxed()
            .toList();
    if (lifted.isEmpty()) {
      return call.apply(attempt.arguments);
    }
    return Exprs.bindAll(
        attempt.arguments,
        known -> {
          List<Expr> arguments = new ArrayList<>(known);
          lifted.forEach(i -> arguments.set(i, Exprs.force(known.get(i))));
          return Exprs.when(
              Exprs.allPresent(lifted.stream().map(known::get).toList()), call.apply(arguments));
        });
  }
}
