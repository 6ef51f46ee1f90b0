package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Script;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among the user's own conversions: {@code @Converter}s, and mappers. One that fits but is
 * not used gets a warning.
 */
record Converters(Library library) {
  private Declared declared() {
    return library.declared();
  }

  /** The value converted by the one method that fits, or null if none does. */
  @Nullable Expr apply(Expr value, Type target, Trail trail) {
    new Subclasses(library).warnIfReshaped(value.type(), target, trail);
    return apply(value, target, between(value.type(), target, trail), trail, false);
  }

  /** The same for a method's whole row. A method is itself the mapper of its own pair of types. */
  @Nullable Expr toRow(Expr row, Type target, Trail trail) {
    Method own = requireNonNull(trail.caller().method());
    boolean isMapper = Signatures.isSingle(own);
    List<Method> fitting =
        between(row.type(), target, trail).stream()
            .filter(
                method ->
                    !method.equals(own)
                        && !(isMapper && Declared.isA(own.source(), plain(method.source()))))
            .filter(method -> !(isMapper && Declared.isA(plain(method.source()), own.source())))
            .filter(
                method -> !Script.parse(Declared.stepsOf(method)).applied().contains(own.name()))
            // Two that each return an Optional would otherwise call one another.
            .filter(
                method ->
                    method.is(Flag.CONVERTER)
                        || !method.result().type().isOptional()
                        || Container.of(own.source()).isMany())
            .toList();
    if (!isMapper) {
      new Subclasses(library).warnIfReshaped(row.type(), target, trail);
    }
    List<Method> namesakes =
        fitting.stream().filter(method -> method.name().equals(own.name())).toList();
    return apply(row, target, namesakes.size() == 1 ? namesakes : fitting, trail, true);
  }

  private @Nullable Expr apply(
      Expr value, Type target, List<Method> fitting, Trail trail, boolean isRow) {
    Type type = value.type();
    if (fitting.isEmpty()) {
      if (!isRow
          && type.required() instanceof Struct
          && !type.required().equals(target.required())) {
        declared().warnOfOthers(type.required(), target.required(), trail);
      }
      return new GenericConverters(library).apply(value, target, trail);
    }
    List<Method> certain =
        fitting.stream().filter(method -> isCertain(method, type, target)).toList();
    if (certain.size() > 1 && !isRow) {
      return trail.fail(
          Code.AMBIGUOUS_CONVERTER,
          "more than one method can turn `"
              + Mismatch.FIELD
              + "` from "
              + type.required()
              + " into "
              + target.required(),
          "they are " + certain.stream().map(Method::name).collect(Collectors.joining(" and ")),
          "remove one, or call the one you mean in a step");
    }
    Method method =
        choose(certain.isEmpty() ? fitting : certain, fitting, type, target, trail, isRow);
    if (method == null) {
      return null;
    }
    if (type.required() instanceof Shape) {
      return new Reshaped(library, method, trail).convert(value, target, isRow);
    }
    if (trail.ignores().namesAny()) {
      new Reshaped(library, method, trail).warnOfIgnore(target);
      return null;
    }
    library.usage().useFieldsOf(type);
    Expr converted =
        method.source().isOptional()
            ? declared().call(method, value, trail.caller())
            : Exprs.lift(value, present -> declared().call(method, present, trail.caller()));
    return asTarget(trail.place(converted), target, trail);
  }

  /** What a method gave, which only has to be seen as the target. */
  Expr asTarget(Expr converted, Type target, Trail trail) {
    Trail plain = trail.purpose() == Trail.Purpose.COPY ? trail.with(Trail.Purpose.RESULT) : trail;
    return library.conversions().convertBy(converted, target, plain.with(Ignores.NONE), false);
  }

  /** The descriptor's own, for just these types. It comes before any other. */
  private boolean isCertain(Method method, Type from, Type to) {
    Descriptor descriptor = library.descriptor();
    return method.parameters().size() == 1
        && plain(method.source()).equals(plain(from))
        && plain(method.result().type()).equals(plain(to))
        && (method.is(Flag.CONVERTER)
            ? descriptor.functions().contains(method)
            : method.owner().equals(descriptor.name()) && !method.result().type().isOptional());
  }

  /** The nearest of some methods, or null if none can be used or several are as near. */
  @Nullable Method choose(
      List<Method> among, List<Method> fitting, Type from, Type to, Trail trail, boolean isRow) {
    Comparator<Method> nearer =
        Comparator.<Method>comparingInt(method -> -depthOf(method.source()))
            .thenComparing(method -> !plain(method.result().type()).equals(plain(to)))
            .thenComparingInt(this::distanceOf);
    List<Method> usable =
        among.stream()
            .filter(method -> declared().obstacleTo(method, trail.caller()).isEmpty())
            .sorted(nearer)
            .toList();
    List<Method> best =
        usable.stream().filter(method -> nearer.compare(method, usable.get(0)) == 0).toList();
    Method chosen = best.size() == 1 ? best.get(0) : null;
    Predicate<Method> isMissed =
        method ->
            !(from.required() instanceof Shape shape)
                || new Reshaped(library, method, trail).isMissed(shape);
    if (best.size() > 1
        && best.stream().anyMatch(declared()::matters)
        && best.stream().anyMatch(isMissed)) {
      Declared.warn(
          declared().namesOf(best)
              + " can each make "
              + to.required()
              + " here, so none of them is used",
          isRow
              ? "end the steps with `apply " + best.get(0).name() + "`, or whichever is meant"
              : "call the one you mean in a step, or remove the others",
          trail);
    }
    for (Method other : fitting) {
      List<String> obstacle = declared().obstacleTo(other, trail.caller());
      if (chosen == null && !obstacle.isEmpty() && isMissed.test(other)) {
        declared().skip(other, to, obstacle, trail);
      } else if (chosen != null && obstacle.isEmpty() && isRival(other, chosen)) {
        declared()
            .skip(
                other,
                to,
                List.of(
                    declared().nameOf(chosen) + " comes first",
                    "call it in a step, or remove one of the two"),
                trail);
      }
    }
    return chosen;
  }

  /** A descriptor that repeats another's mapper to give it other steps has chosen. */
  private boolean isRival(Method other, Method chosen) {
    return other.source().equals(chosen.source())
        && plain(other.result().type()).equals(plain(chosen.result().type()))
        && !other.equals(chosen)
        && !other.result().type().isOptional()
        && (other.owner().equals(chosen.owner()) || !declared().matters(chosen))
        && !Declared.stepsOf(other).equals(Declared.stepsOf(chosen));
  }

  private int distanceOf(Method method) {
    Descriptor descriptor = library.descriptor();
    if (method.owner().equals(descriptor.name())) {
      return method.result().type().isOptional() ? 1 : 0;
    }
    return descriptor.uses().contains(method.owner()) || method.is(Flag.CONVERTER) ? 2 : 3;
  }

  static int depthOf(Type type) {
    return type instanceof ClassType object ? object.declared().supertypes().size() : 0;
  }

  /** The methods that take a value, or took it before steps shaped it, and give the other type. */
  List<Method> between(Type from, Type to, Trail trail) {
    Type source = plain(from);
    Type target = plain(to);
    boolean copies =
        trail.purpose() == Trail.Purpose.COPY
            && source instanceof ClassType
            && source.equals(target);
    if (trail.mode() == Conversions.Mode.PLAIN
        || (Declared.isA(source, target) && !copies && source.equals(target))) {
      return List.of();
    }
    boolean passesThrough = Declared.isA(source, target) && !copies;
    return declared().all().stream()
        .filter(method -> !method.is(Flag.UPDATES) && !method.is(Flag.GENERIC))
        .filter(
            method -> {
              Type takes = plain(method.source());
              Type gives = plain(method.result().type());
              if (takes.equals(source) && gives.equals(target)) {
                return !copies || (!method.is(Flag.CONVERTER) && method.steps() == null);
              }
              boolean isMapper = !method.is(Flag.CONVERTER);
              return !passesThrough
                  && !copies
                  && !takes.equals(gives)
                  && (gives.equals(target) || (isMapper && Declared.isA(gives, target)))
                  && (source instanceof Shape shape
                      ? Reshaped.beganAs(shape, takes)
                      : isMapper && Declared.isA(source, takes));
            })
        .toList();
  }

  private static Type plain(Type type) {
    return type.required().isText() ? Scalar.STRING : type.required();
  }
}
