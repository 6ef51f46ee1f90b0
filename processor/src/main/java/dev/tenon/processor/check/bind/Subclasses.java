package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Access;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Sends an object to the mapper of its own class, where it is passed as one that it extends. */
public record Subclasses(Library library) {

  /** The mappers for subclasses whose results will do, those for the most particular first. */
  public List<Method> between(Type source, Type target) {
    if (!(source instanceof ClassType) || Declared.isA(source, target)) {
      return List.of();
    }
    return library.declared().all().stream()
        .filter(method -> !method.is(Flag.CONVERTER) && !method.is(Flag.UPDATES))
        .filter(method -> !method.source().equals(source) && Declared.isA(method.source(), source))
        .filter(
            method ->
                method.source() instanceof ClassType object
                    && object.declared().arguments().isEmpty())
        .filter(method -> willDo(method.result().type().required(), target))
        .sorted(Comparator.comparingInt(method -> -Converters.depthOf(method.source())))
        .toList();
  }

  private static boolean willDo(Type result, Type target) {
    return Declared.isA(result, target)
        || (target instanceof SealedType sealed && sealed.variants().contains(result));
  }

  /** Those that a mapper hands over to. Of several for one pair, only a namesake of theirs does. */
  public List<Method> of(Method mapper) {
    Type target = mapper.result().type().required();
    List<Method> all = between(mapper.source(), target);
    boolean hasTwin =
        !all.isEmpty()
            && library.descriptor().methods().stream()
                .anyMatch(
                    other ->
                        !other.equals(mapper)
                            && !other.is(Flag.UPDATES)
                            && other.source().equals(mapper.source())
                            && other.result().equals(mapper.result()));
    return all.stream().filter(method -> !hasTwin || method.name().equals(mapper.name())).toList();
  }

  /** A mapper's body, given what it does with an object of no such subclass. */
  public Expr dispatch(Method mapper, Var object, Expr otherwise, Caller caller) {
    Trail trail =
        Trail.start(Conversions.Mode.RESULT, caller, Ignores.NONE, "the result", new ArrayList<>());
    return dispatch(of(mapper), object, mapper.result().type(), otherwise, trail);
  }

  Expr dispatch(List<Method> mappers, Expr object, Type target, Expr otherwise, Trail trail) {
    Map<Type, List<Method>> byClass =
        mappers.stream()
            .collect(
                Collectors.groupingBy(Method::source, LinkedHashMap::new, Collectors.toList()));
    List<Type> classes = new ArrayList<>(byClass.keySet());
    Collections.reverse(classes);
    Converters converters = new Converters(library);
    Expr result = otherwise;
    for (Type subclass : classes) {
      List<Method> fitting = requireNonNull(byClass.get(subclass));
      Method method =
          converters.choose(
              fitting, fitting, subclass, fitting.get(0).result().type(), trail, false);
      if (method != null && !Exprs.isError(result)) {
        Expr name = new Expr.TypeName(subclass);
        Expr mapped =
            library
                .declared()
                .call(method, Conversion.SUBCLASS.of(subclass, object), trail.caller());
        result =
            new Expr.If(
                target,
                Access.IS_SUBCLASS.test(object, name),
                converters.asTarget(
                    trail.place(Exprs.retyped(mapped, target.required())), target, trail),
                result);
      }
    }
    return result;
  }

  /**
   * A converter or an update for a subclass is not handed the object, as it may well call the
   * superclass's method itself.
   */
  void warnOfOthers(Type source, Type target, boolean isUpdate, Trail trail) {
    if (!(source instanceof ClassType)
        || trail.mode() == Conversions.Mode.PLAIN
        || (!isUpdate && Declared.isA(source, target))) {
      return;
    }
    for (Method method : library.declared().all()) {
      Type subclass = method.source().required();
      if (method.is(isUpdate ? Flag.UPDATES : Flag.CONVERTER)
          && !subclass.equals(source)
          && Declared.isA(subclass, source)
          && willDo(method.result().type().required(), target)) {
        Declared.warn(
            library.declared().nameOf(method)
                + " is not used for a "
                + subclass
                + " that is passed here as a "
                + source,
            "only a mapper that builds its result is chosen by an object's class: test the class in a default method",
            trail);
      }
    }
  }

  /** Steps that take an object apart see only the fields of the class that it is declared as. */
  void warnIfReshaped(Type type, Type target, Trail trail) {
    if (!(type.required() instanceof Shape shape)
        || !(target.required() instanceof ClassType || target.required() instanceof SealedType)) {
      return;
    }
    for (Method method : library.declared().all()) {
      if (!method.is(Flag.CONVERTER)
          && !method.is(Flag.UPDATES)
          && method.source() instanceof ClassType subclass
          && (willDo(method.result().type().required(), target.required())
              || Declared.isA(subclass, target.required()))
          && shape.fields().stream()
              .map(field -> field.origin().firstOwner())
              .anyMatch(
                  owner ->
                      owner != null
                          && subclass.declared().supertypes().contains(owner.name().toString()))) {
        Declared.warn(
            library.declared().nameOf(method)
                + " is not used here, as the steps have taken the object apart without knowing whether it is a "
                + subclass,
            "move those steps to the mappers of the classes",
            trail);
      }
    }
  }

  /** What stands for the mapping of a class whose result only subclasses have. */
  static Expr unmapped(Expr object, Type target) {
    return Exprs.reject(
        target,
        "no-match",
        Exprs.absent(Scalar.STRING),
        Exprs.text(
            "no mapper takes this kind of " + object.type() + "; declare one for its class"));
  }
}
