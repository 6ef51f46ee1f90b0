package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import dev.tenon.processor.typed.Variants;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes validation: a method for each type, which gives what is wrong with a value, or null. */
final class Checks {
  private static final Java NONE = Java.name("null");

  private final Unit unit;

  private record Checked(Type type) {}

  Checks(Unit unit) {
    this.unit = unit;
  }

  /** The method for values of a required type, other than text, that are not null. */
  String method(Type type) {
    return unit.method(new Checked(type), "check" + nameOf(type), method -> write(method, type));
  }

  private static String nameOf(Type type) {
    if (type.isCollection() || type instanceof Type.MapType) {
      List<Type> parts = type.parts();
      return nameOf(parts.get(parts.size() - 1).required()) + type.toString().split("<", 2)[0];
    }
    return Words.upperFirst(type.toString().split("<", 2)[0]);
  }

  /** Makes the row bad unless a value, which is null only if it may be, is valid. */
  void raise(Body body, Java value, Type type) {
    raise(body, faultsOf(value, type, false));
  }

  /**
   * The same for a method's argument. Problems name the fields of all but the first under the
   * parameter's name.
   */
  void raise(Body body, Java value, Method.Parameter parameter, boolean first) {
    Type type = parameter.type();
    boolean canBeMissing = !type.isOptional() && (parameter.boxed() || !type.isPrimitive());
    Java label = JavaText.literal(parameter.name());
    Java inner = faultsOf(value, type, false);
    Java faults =
        first || inner.equals(NONE)
            ? inner
            : Java.call("$T.under(null, $L, $L)", Spi.FAULTS, label, inner);
    raise(
        body,
        canBeMissing
            ? unlessNull(value, Java.call("$T.missing(null, $L)", Spi.FAULTS, label), faults)
            : faults);
  }

  private static void raise(Body body, Java faults) {
    if (!faults.equals(NONE)) {
      body.line(Java.call("$T.raise($L)", Spi.FAULTS, faults).failing());
    }
  }

  private static Java unlessNull(Java value, Java ifNull, Java otherwise) {
    return Java.of(Java.Binding.TERNARY, "$L == null$W? $L$W: $L", value, ifNull, otherwise);
  }

  private Java faultsOf(Java value, Type type, boolean canBeMissing) {
    Type required = type.required();
    Java present =
        type instanceof Type.Wrapped ? Java.call("$T.orNull($L)", Spi.VALUES, value) : value;
    Java inner = NONE;
    if (required instanceof Type.OneOf closed && closed.declared()) {
      Java allowed =
          new Body(unit)
              .value(
                  new Expr.ListOf(
                      new Type.ListType(Scalar.STRING),
                      closed.values().stream().map(Exprs::text).toList()));
      inner = Java.call("$T.oneOf(null, \"\", $L, $L)", Spi.FAULTS, present, allowed);
    } else if (Validation.isNeeded(required)) {
      inner = Java.call("$L($L)", method(required), present);
    }
    if (type.isOptional()) {
      return inner.equals(NONE) ? NONE : unlessNull(present, NONE, inner);
    }
    return canBeMissing
        ? unlessNull(value, Java.call("$T.missing(null, \"\")", Spi.FAULTS), inner)
        : inner;
  }

  private MethodSpec write(MethodSpec.Builder method, Type type) {
    Body body = new Body(unit);
    Var checked = new Var(nameOf(type), type);
    method.returns(Spi.FAULTS).addParameter(body.parameter(unit.types.of(type), checked));
    Java value = body.valueOf(checked);
    if (!Validation.isNeeded(type)) {
      body.finishWith(NONE);
      return body.print(method);
    }
    Java faults = body.declare(Spi.FAULTS, "faults", NONE);
    if (type instanceof RecordType record) {
      record.components().forEach(component -> component(body, faults, value, component));
    } else if (type instanceof SealedType sealed) {
      sealed.variants().stream()
          .filter(Validation::isNeeded)
          .forEach(variant -> variant(body, faults, checked, variant));
    } else if (type instanceof Type.MapType map) {
      entries(body, faults, value, map);
    } else {
      elements(body, faults, value, requireNonNull(type.element()));
    }
    body.finishWith(faults);
    return body.print(method);
  }

  private void component(Body body, Java faults, Java record, Component component) {
    Field field = component.field();
    Java value = Java.call("$L.$L()", record, field.name());
    Java label = JavaText.literal(field.name());
    Java inner = faultsOf(value, field.type(), false);
    Runnable deeper =
        inner.equals(NONE) ? () -> {} : () -> add(body, faults, "under", label, inner);
    if (Validation.canBeMissing(component)) {
      body.branch(
          Java.call("$L == null", value),
          () -> body.line(Java.call("$L = $T.missing($L, $L)", faults, Spi.FAULTS, faults, label)),
          deeper);
    } else {
      deeper.run();
    }
  }

  private void variant(Body body, Java faults, Var value, RecordType variant) {
    body.when(
        body.value(Variants.is(value, variant)),
        () ->
            body.line(
                Java.call(
                    "$L = $L($L)",
                    faults,
                    method(variant),
                    body.value(Variants.as(value, variant)))));
  }

  private void elements(Body body, Java faults, Java collection, Type element) {
    Java index = body.declare(TypeName.INT, "index", Java.name("0"));
    body.forEach(
        held(element),
        "element",
        collection,
        each -> add(body, faults, "at", Java.call("$L++", index), faultsOf(each, element, true)));
  }

  private void entries(Body body, Java faults, Java map, Type.MapType type) {
    Type entry =
        new Type.Opaque(new JavaName("java.util", List.of("Map", "Entry")), type.parts(), Set.of());
    body.forEach(
        entry,
        "entry",
        Java.call("$L.entrySet()", map),
        each -> {
          Java key = Java.call("$L.getKey()", each);
          Stream.of(
                  faultsOf(key, type.key(), true),
                  faultsOf(Java.call("$L.getValue()", each), type.value(), true))
              .filter(inner -> !inner.equals(NONE))
              .forEach(inner -> add(body, faults, "at", key, inner));
        });
  }

  /** An element as it is before anyone knows it not to be null. */
  private static Type held(Type element) {
    return element.isOptional() ? element : element.optional();
  }

  private static void add(Body body, Java faults, String how, Java where, Java inner) {
    body.line(Java.call("$L = $T.$L($L,$W$L,$W$L)", faults, Spi.FAULTS, how, faults, where, inner));
  }
}
