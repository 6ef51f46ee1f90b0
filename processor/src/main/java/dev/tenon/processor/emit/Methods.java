package dev.tenon.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Var;
import javax.lang.model.element.Modifier;

/** Writes helpers, and starts the methods that override others. */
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

  static MethodSpec.Builder overriding(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }
}
