package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.model.Constraints;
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
import java.util.List;
import java.util.Map;

/** Writes validation: a method for each type, which gives what is wrong with a value, or null. */
final class Checks {
  static final Java NONE = Java.name("null");

  private final Unit unit;

  private record Checked(Type type, List<Constraints> parts) {}

  Checks(Unit unit) {
    this.unit = unit;
  }

  /** A call of the method for values of a required type, other than text, that are not null. */
  Java call(Type type, Java value) {
    return call(new Checked(type, List.of()), value);
  }

  private Java call(Checked checked, Java value) {
    return Java.call("$L($L)", unit.inSupport(method(checked)), value);
  }

  /** That method as a function value. */
  Java reference(Type type) {
    return Java.call("$T::$L", unit.support.name, method(new Checked(type, List.of())));
  }

  private String method(Checked checked) {
    return unit.support.method(
        checked,
        "check" + nameOf(checked.type),
        method -> unit.support.checks.write(method, checked));
  }

  static String nameOf(Type type) {
    if (type.isCollection() || type instanceof Type.MapType) {
      List<Type> parts = type.parts();
      return nameOf(parts.get(parts.size() - 1).required()) + type.toString().split("<", 2)[0];
    }
    return Words.upperFirst(type.toString().split("<", 2)[0]);
  }

  /** Makes the row bad unless a value, which is null only if it may be, is valid. */
  void raise(Body body, Java value, Type type) {
    raise(body, faultsOf(value, type));
  }

  /**
   * The same for a method's argument. Problems name the fields of all but the first under the
   * parameter's name.
   */
  void raise(Body body, Java value, Method.Parameter parameter, boolean first) {
    Type type = parameter.type();

    Java label = JavaText.literal(parameter.name());
    Java inner = faultsOf(value, type);
    Java faults =
        first || inner.equals(NONE)
            ? inner
            : Java.call("$T.under(null, $L, $L)", Spi.FAULTS, label, inner);
    raise(body, faults);
  }

  /** Makes the row bad if a required argument is null. */
  void requirePresent(Body body, Java value, Method.Parameter parameter) {
    Type type = parameter.type();
    if (!type.isOptional() && (parameter.boxed() || !type.isPrimitive())) {
      body.when(Java.call("$L == null", value), () -> raise(body, missing(parameter.name())));
    }
  }

  /** That an argument is null. */
  static Java missing(String parameter) {
    return Java.call("$T.missing(null, $L)", Spi.FAULTS, JavaText.literal(parameter));
  }

  /** The same for the fields of a record that is not built, which a reader has parsed. */
  void raise(Body body, RecordType record, Map<String, Java> fields) {
    if (Validation.isConstrained(record)) {
      ValueChecks checks = new ValueChecks(body);
      record.components().stream()
          .filter(Validation::isConstrained)
          .forEach(each -> checks.column(each, requireNonNull(fields.get(each.field().name()))));
      raise(body, checks.faults());
    }
  }

  /** The faults of one row among many, which may be null. */
  Java ofRow(Java row, Type type) {
    return Java.call("$T.ofRow($L, $L)", Spi.FAULTS, row, reference(type));
  }

  static void raise(Body body, Java faults) {
    if (!faults.equals(NONE)) {
      body.line(Java.call("$T.raise($L)", Spi.FAULTS, faults).failing());
    }
  }

  private Java faultsOf(Java value, Type type) {
    Java present =
        type instanceof Type.Wrapped ? Java.call("$T.orNull($L)", Spi.VALUES, value) : value;
    Java inner = inside(present, type.required(), List.of());
    return type.isOptional() && !inner.equals(NONE)
        ? Java.of(Java.Binding.TERNARY, "$L == null$W? null$W: $L", present, inner)
        : inner;
  }

  /** The faults inside a value that is present, or {@link #NONE} if there can be none. */
  Java inside(Java value, Type type, List<Constraints> parts) {
    if (type instanceof Type.OneOf closed && closed.declared()) {
      Expr allowed =
          new Expr.ListOf(
              new Type.ListType(Scalar.STRING), closed.values().stream().map(Exprs::text).toList());
      return Java.call("$T.oneOf($L, $L)", Spi.FAULTS, value, new Body(unit).value(allowed));
    }
    return Validation.isNeeded(type) || !parts.isEmpty()
        ? call(new Checked(type, parts), value)
        : NONE;
  }

  private MethodSpec write(MethodSpec.Builder method, Checked checked) {
    Type type = checked.type;
    Body body = new Body(unit);
    Var variable = new Var(nameOf(type), type);
    method.returns(Spi.FAULTS).addParameter(body.parameter(unit.types.of(type), variable));
    if (!Validation.isNeeded(type) && checked.parts.isEmpty()) {
      body.finishWith(NONE);
      return body.print(method);
    }
    Java value = body.valueOf(variable);
    List<Constraints> parts =
        checked.parts.isEmpty() ? List.of(Constraints.NONE, Constraints.NONE) : checked.parts;
    ValueChecks checks = new ValueChecks(body);
    if (type instanceof RecordType record) {
      checks.record(value, record);
    } else if (type instanceof SealedType sealed) {
      checks.variants(variable, sealed);
    } else if (type instanceof Type.MapType map) {
      checks.entries(value, map, parts.get(0), parts.get(1));
    } else {
      checks.elements(value, requireNonNull(type.element()), parts.get(0));
    }
    body.finishWith(checks.faults());
    return body.print(method);
  }
}
