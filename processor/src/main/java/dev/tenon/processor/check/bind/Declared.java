package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.TypeGraph;
import dev.tenon.processor.syntax.Script;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mappers and converters that a descriptor declares, and those of the descriptors it uses. */
public final class Declared {
  private final Library library;
  private @Nullable List<Method> all;
  private @Nullable List<Method> loops;

  public Declared(Library library) {
    this.library = library;
  }

  /** Also those that cannot be called. */
  List<Method> all() {
    if (all == null) {
      Map<List<Object>, Method> found = new LinkedHashMap<>();
      for (Descriptor each : library.descriptors()) {
        Stream.of(each.functions(), each.unbound())
            .flatMap(List::stream)
            .filter(
                method ->
                    method.is(Flag.CONVERTER)
                        && !method.is(Flag.UNRESOLVED)
                        && Signatures.faultOfConverter(method) == null)
            // Another descriptor's helpers are its own affair.
            .filter(
                method ->
                    each.name().equals(library.descriptor().name())
                        || method.owner().equals(each.name()))
            .forEach(
                method -> found.putIfAbsent(List.of(method.owner(), method.signature()), method));
        each.methods().stream()
            .filter(Declared::isMapper)
            .forEach(
                method -> found.putIfAbsent(List.of(method.owner(), method.signature()), method));
      }
      all = List.copyOf(found.values());
    }
    return all;
  }

  /** One that only chooses whether there is a row is none. */
  private static boolean isMapper(Method method) {
    return Signatures.isSound(method)
        && !Signatures.isStaged(method)
        && !(method.source() instanceof Type.MapType)
        && !Container.of(method.result().type()).isMany()
        && (!mayGiveNoRow(method) || Script.parse(stepsOf(method)).changesFields());
  }

  private static boolean mayGiveNoRow(Method method) {
    return !method.is(Flag.CONVERTER)
        && method.result().type().isOptional()
        && !Script.parse(stepsOf(method)).isRowByRow();
  }

  /** Tells of the methods for a pair of types that cannot make one new value: updates and loops. */
  void warnOfOthers(Type source, Type target, Trail trail) {
    all().stream()
        .filter(
            method ->
                method.is(Flag.UPDATES)
                    && method.source().equals(source)
                    && method.result().type().equals(target))
        .filter(
            method ->
                Script.parse(stepsOf(method)).lines().stream()
                    .anyMatch(line -> line.step() instanceof Step.Assign))
        .forEach(
            method ->
                skip(
                    method,
                    target,
                    List.of(
                        "it changes one that exists",
                        "move its steps to a mapper from "
                            + source
                            + " to "
                            + target
                            + ", and `apply` that in the update"),
                    trail));
    if (loops == null) {
      loops =
          library.descriptors().stream()
              .flatMap(each -> each.methods().stream())
              .filter(
                  method ->
                      method.steps() != null
                          && Signatures.isSound(method)
                          && Container.of(method.source()).isMany())
              .filter(
                  method ->
                      Script.parse(stepsOf(method)).isRowByRow()
                          && Script.parse(stepsOf(method)).changesFields())
              .toList();
    }
    loops.stream()
        .filter(
            method ->
                Container.rowOf(method.source()).equals(source)
                    && Container.rowOf(method.result().type()).equals(target))
        .forEach(
            method ->
                skip(
                    method,
                    target,
                    List.of(
                        "it takes a whole collection",
                        "move its steps to a method that takes one "
                            + source
                            + ", which both will use"),
                    trail));
  }

  static String stepsOf(Method method) {
    return Objects.requireNonNullElse(method.steps(), "");
  }

  /** Whether no converter of the user's turns one type into the other. */
  public boolean lacksConverter(Type from, Type to) {
    return all().stream()
        .noneMatch(
            method ->
                method.is(Flag.CONVERTER)
                    && method.source().required().equals(from.required())
                    && method.result().type().required().equals(to.required()));
  }

  /** Whether going without it could give another result. */
  boolean matters(Method method) {
    return method.is(Flag.CONVERTER) || !stepsOf(method).isBlank();
  }

  /** Why it cannot be called from here, and the mend; empty if it can. */
  List<String> obstacleTo(Method method, Caller caller) {
    if (library.descriptor().unbound().contains(method)) {
      return List.of(
          "there is no instance of " + method.owner().simple(),
          "make it static, or list its class in `needs`");
    } else if (method.is(Flag.HIDDEN)) {
      return List.of("generated code cannot see a type in its signature", "make that type public");
    } else if (mayGiveNoRow(method)) {
      return List.of(
          "it may give no row",
          "move the steps that change fields to a method that always gives one");
    }
    Method.Parameter lacking = method.is(Flag.CONVERTER) ? null : caller.lackFor(method);
    if (lacking != null && lacking.name().matches("arg[0-9]+")) {
      return List.of(
          "its class file has no names for its parameters, and no one "
              + lacking.type().required()
              + " is at hand",
          "compile it with -parameters or -g");
    }
    return lacking == null
        ? List.of()
        : List.of(
            "it takes `" + lacking.name() + "`, and nothing here has that name and type",
            "add the parameter `"
                + lacking.type().required()
                + " "
                + lacking.name()
                + "` to this method, or call `"
                + method.name()
                + "` in a step");
  }

  /** The caller's arguments that a mapper for something inside a value may ask for. */
  List<String> argumentsFor(Type value, Caller caller) {
    Set<String> names = new TreeSet<>();
    Set<Type> inside = null;
    for (Method method : caller.arguments().isEmpty() ? List.<Method>of() : all()) {
      if (!method.is(Flag.CONVERTER)
          && !method.further().isEmpty()
          && caller.lackFor(method) == null) {
        inside = inside == null ? TypeGraph.from(value) : inside;
        if (inside.stream()
            .anyMatch(
                type ->
                    type instanceof Shape
                        || isA(type, method.source())
                        || isA(method.source(), type))) {
          method.further().forEach(each -> names.add(requireNonNull(caller.nameFor(each))));
        }
      }
    }
    return List.copyOf(names);
  }

  /** A mapper's arguments: the source, and then the caller's of the same names. */
  List<Expr> arguments(Method mapper, Expr source, Caller caller) {
    List<Expr> arguments = new ArrayList<>(List.of(source));
    for (Method.Parameter parameter : mapper.further()) {
      Expr value = caller.valueOf(requireNonNull(caller.nameFor(parameter)));
      arguments.add(requireNonNull(library.conversions().plain(value, parameter.type())));
    }
    return arguments;
  }

  /**
   * What a mapper or a converter makes of a required value of its parameter's type, or a subtype.
   */
  Expr call(Method method, Expr value, Caller caller) {
    Expr source =
        isA(value.type(), method.source()) && value.type() instanceof ClassType
            ? value
            : requireNonNull(library.conversions().plain(value, method.source()));
    if (method.is(Flag.CONVERTER)) {
      return library.call(method, List.of(source));
    }
    Expr result = library.invoke(method, arguments(method, source, caller), null);
    return result.type().required() instanceof Type.EnumType ? result : Exprs.force(result);
  }

  /** Whether a value of one type is a value of the other. */
  static boolean isA(Type type, Type other) {
    return type.equals(other)
        || (type instanceof ClassType object
            && (other instanceof ClassType parent ? parent.declared() : other)
                instanceof Type.Opaque opaque
            && object.isA(opaque));
  }

  /** Tells that a method is not used where a user would expect it. */
  void skip(Method method, Type target, List<String> obstacle, Trail trail) {
    if (matters(method)) {
      warn(
          nameOf(method)
              + " is not used to make "
              + target.required()
              + " here, as "
              + obstacle.get(0),
          obstacle.get(1),
          trail);
    }
  }

  static void warn(String message, String mend, Trail trail) {
    trail
        .caller()
        .warnings()
        .accept(
            Diagnostic.of(
                Code.SKIPPED_MAPPER,
                null,
                message,
                mend,
                "if that is meant, say so with @SuppressWarnings(\"tenon:skipped-mapper\")"));
  }

  String nameOf(Method method) {
    return "`"
        + (method.owner().equals(library.descriptor().name()) ? "" : method.owner().simple() + ".")
        + method.name()
        + "`";
  }

  String namesOf(List<Method> methods) {
    return methods.stream().map(this::nameOf).collect(Collectors.joining(" and "));
  }
}
