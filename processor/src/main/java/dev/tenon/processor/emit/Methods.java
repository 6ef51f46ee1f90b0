package dev.tenon.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;

/** Writes the methods that run in place: helpers, and a descriptor's mappers. */
final class Methods {
  private Methods() {}

  static MethodSpec helper(Unit unit, Helper helper, MethodSpec.Builder method) {
    Body body = new Body(unit);
    method.returns(unit.types.of(helper.result()));
    helper
        .parameters()
        .forEach(
            parameter ->
                method.addParameter(body.parameter(unit.types.of(parameter.type()), parameter)));
    if (unit.liveness.warns(helper)) {
      method.addParameter(body.parameter(Spi.WARNINGS, Var.WARNINGS));
    }
    body.guarded(
        () -> body.expressions.into(helper.body(), body::finishWith),
        failure -> Java.call("throw $T.from($L)", Spi.BAD_VALUE, failure),
        false);
    return body.print(method);
  }

  static MethodSpec mapper(Unit unit, TypedMethod.InPlace mapper) {
    Body body = new Body(unit);
    Helper helper = mapper.body();
    MethodSpec.Builder method = overriding(body, mapper.method(), helper.parameters());
    body.bind(Var.WARNINGS, Java.call("$T.LOG", Spi.WARNINGS));
    Expr result =
        unit.liveness.isCalled(helper)
            ? new Expr.Invoke(helper, List.copyOf(helper.parameters()))
            : helper.body();
    if (mapper.failsIfInvalid()) {
      Var row = helper.parameters().get(0);
      body.guarded(
          () -> body.expressions.into(result, body::finishWith),
          failure ->
              Java.call(
                  "throw $T.from($L).explainedBy($L, $L, $T::$L).toException()",
                  Spi.BAD_VALUE,
                  failure,
                  JavaText.quote(row.hint()),
                  body.valueOf(row),
                  unit.name,
                  unit.checks.method(row.type())),
          true);
      return body.print(method);
    }
    throwing(
        body,
        () -> {
          validate(body, mapper.method(), helper.parameters(), parameter -> true);
          body.expressions.into(result, body::finishWith);
        });
    return body.print(method);
  }

  static MethodSpec.Builder overriding(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }

  /** The signature of a descriptor's method, with a variable for each parameter. */
  static MethodSpec.Builder overriding(Body body, Method method, List<Var> parameters) {
    JavaTypes types = body.unit.types;
    MethodSpec.Builder spec = overriding(method.name()).returns(types.of(method.result()));
    for (int i = 0; i < parameters.size(); i++) {
      spec.addParameter(body.parameter(types.of(method.parameters().get(i)), parameters.get(i)));
    }
    return spec.varargs(method.is(Flag.VARARGS));
  }

  /** Checks the arguments, which from then on are seen as steps see them. */
  static void validate(Body body, Method method, List<Var> parameters, Predicate<Var> wanted) {
    for (int i = 0; i < parameters.size(); i++) {
      Var variable = parameters.get(i);
      Method.Parameter declared = method.parameters().get(i);
      if (wanted.test(variable)) {
        body.unit.checks.raise(body, body.valueOf(variable), declared, i == 0);
        if (declared.boxed()) {
          body.bind(variable, JavaTypes.unboxed(body.valueOf(variable), declared.type()));
        }
      }
    }
  }

  /** Whatever makes the row bad here reaches the caller as a {@code BadDataException}. */
  static void throwing(Body body, Runnable write) {
    body.guarded(
        write,
        failure -> Java.call("throw $T.from($L).toException()", Spi.BAD_VALUE, failure),
        true);
  }
}
