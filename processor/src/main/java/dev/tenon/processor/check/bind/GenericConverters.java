package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies a generic {@code @Converter}. It changes the container, and what that holds is converted
 * before it, after it, or by the functions that it takes.
 */
record GenericConverters(Library library) {

  /** Null if none fits. */
  @Nullable Expr apply(Expr value, Type target, Trail trail) {
    Type from = value.type().required();
    Type to = target.required();
    if (trail.mode() == Conversions.Mode.PLAIN || from.equals(to)) {
      return null;
    }
    List<Method> fitting =
        library.declared().all().stream()
            .filter(
                method ->
                    method.is(Flag.GENERIC)
                        && library.declared().obstacleTo(method, trail.caller()).isEmpty())
            .map(method -> instance(method, from, to))
            .filter(Objects::nonNull)
            .toList();
    if (fitting.size() > 1) {
      return trail.fail(
          Code.AMBIGUOUS_CONVERTER,
          "more than one method can turn `" + Mismatch.FIELD + "` from " + from + " into " + to,
          "they are " + library.declared().namesOf(fitting),
          "remove one, or call the one you mean in a step");
    }
    return fitting.isEmpty() ? null : call(fitting.get(0), value, target, trail);
  }

  /** The elements, if a converter makes a sequence of this container; otherwise null. */
  @Nullable Expr elementsOf(Expr container, Trail trail) {
    return library.declared().all().stream()
        .filter(method -> method.is(Flag.GENERIC) && method.parameters().size() == 1)
        .filter(method -> !(method.source().required() instanceof Type.Variable))
        .map(method -> instanceFor(method, container.type()))
        .filter(Objects::nonNull)
        .map(method -> Sequences.elementOf(method.result().type().required()))
        .filter(Objects::nonNull)
        .findFirst()
        .map(element -> apply(container, new Type.ListType(element), trail))
        .orElse(null);
  }

  private static @Nullable Method instanceFor(Method method, Type source) {
    Generics generics = new Generics();
    return generics.unify(method.source().required(), source) ? generics.instantiate(method) : null;
  }

  private static @Nullable Method instance(Method method, Type from, Type to) {
    Type takes = method.source().required();
    Type gives = method.result().type().required();
    Generics both = new Generics();
    if (both.unify(takes, from) && both.unify(gives, to)) {
      return both.instantiate(method);
    }
    Generics bySource = new Generics();
    Generics byTarget = new Generics();
    if (method.parameters().size() > 1 || !bySource.unify(takes, from)) {
      return null;
    }
    boolean convertsAfter =
        gives instanceof Type.Variable
            ? !Generics.haveOneClass(from, to)
            : (Sequences.is(gives) && Sequences.is(to))
                || (gives instanceof RecordType && Generics.haveOneClass(gives, to));
    if (convertsAfter && !(takes instanceof Type.Variable)) {
      return bySource.instantiate(method);
    }
    boolean convertsBefore =
        takes instanceof Type.Variable ? !Generics.haveOneClass(from, to) : Sequences.is(takes);
    return convertsBefore && byTarget.unify(gives, to) ? byTarget.instantiate(method) : null;
  }

  private Expr call(Method method, Expr value, Type target, Trail trail) {
    Conversions conversions = library.conversions();
    List<Expr> functions =
        method.parameters().stream().skip(1).map(each -> function(each.type(), trail)).toList();
    UnaryOperator<Expr> call =
        given -> {
          Type takes = method.source();
          Expr argument =
              Generics.haveOneClass(given.type().required(), takes.required())
                      || Declared.isA(given.type(), takes)
                  ? conversions.convertBy(given, takes, trail, false)
                  : conversions.convert(given, takes, trail);
          return Exprs.isError(argument)
              ? argument
              : Exprs.hold(
                  "value",
                  argument,
                  known ->
                      trail.place(
                          library.call(
                              method,
                              Stream.concat(Stream.of(known), functions.stream()).toList())));
        };
    Expr converted = method.source().isOptional() ? call.apply(value) : Exprs.lift(value, call);
    // Where nulls pass, a result that says nothing counts as optional, yet a method's row is not.
    boolean isRow =
        library.descriptor().passesNulls() && !value.type().isOptional() && !target.isOptional();
    return Exprs.hold(
        method.name(),
        isRow ? trail.place(Exprs.require(converted, method.name() + " gave null")) : converted,
        known ->
            conversions.convertBy(
                known,
                target,
                trail,
                !Generics.haveOneClass(known.type().required(), target.required())));
  }

  private Expr function(Type type, Trail trail) {
    List<Type> sides =
        Generics.argumentsOf(type.required()).stream()
            .map(side -> side instanceof Type.Wildcard any ? requireNonNull(any.bound()) : side)
            .toList();
    Var element = new Var(Var.hintFor(sides.get(0), "element"), sides.get(0));
    Expr call =
        library
            .conversions()
            .helpers()
            .call(
                "function",
                "map" + Words.upperFirst(element.hint()),
                List.of(element),
                sides.get(1),
                trail,
                (known, inner) -> library.conversions().convert(known.get(0), sides.get(1), inner));
    return new Expr.Lambda(List.of(element), call);
  }
}
