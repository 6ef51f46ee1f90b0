package dev.tenon.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.Planned;
import dev.tenon.processor.typed.Collect;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What stands around the work of any of a descriptor's methods: its signature, its arguments'
 * checks, and what a failure becomes.
 */
final class PublicMethod {
  final Body body;
  private final Method method;
  private final List<Var> parameters;
  private final boolean links;
  private final MethodSpec.Builder spec;

  /** There is a variable for each of the parameters that steps see, in their order. */
  PublicMethod(Unit unit, Planned planned, Method method, List<Var> parameters) {
    this.body = new Body(unit);
    this.method = method;
    this.parameters = parameters;
    this.links = planned.linking().contains(method) && !method.returnsRows();
    if (planned.recursive().contains(method)) {
      body.catchOverflow();
    }
    Method.Declaration declared = method.declaration();
    spec =
        Methods.overriding(method.name())
            .returns(method.is(Flag.VOID) ? TypeName.VOID : unit.types.of(declared.result()));
    List<String> names = method.parameters().stream().map(Method.Parameter::name).toList();
    for (Method.Parameter parameter : declared.parameters()) {
      spec.addParameter(
          body.parameter(
              unit.types.of(parameter), parameters.get(names.indexOf(parameter.name()))));
    }
    spec.varargs(method.is(Flag.VARARGS));
  }

  /** The finished method, given what it does with a source that is there. */
  MethodSpec write(Runnable work) {
    Runnable linking =
        () -> {
          Java outermost =
              body.declare(TypeName.BOOLEAN, "outermost", Java.call("$T.open()", Spi.LINKS));
          body.ending(work, Java.call("$T.close($L)", Spi.LINKS, outermost));
        };
    Runnable all = links ? linking : work;
    if (!method.is(Flag.PASSES_NULL)) {
      all.run();
    } else if (method.is(Flag.VOID)) {
      body.when(Java.call("$L != null", source()), all);
    } else {
      body.unless(Java.call("$L == null", source()), forNull(), all);
    }
    return body.print(spec);
  }

  private Java forNull() {
    if (method.is(Flag.UPDATES)) {
      return body.valueOf(parameters.get(parameters.size() - 1));
    }
    return method.result().type() instanceof Type.Wrapped
        ? Java.call("$T.empty()", Optional.class)
        : Java.name("null");
  }

  Java source() {
    return body.valueOf(parameters.get(0));
  }

  /** The source as Java declares it, if it is there. */
  Type sourceType() {
    return method.declaration().parameter(method.parameters().get(0).name()).type().required();
  }

  /** Checks the arguments, which from then on are seen as steps see them. */
  void validate(Predicate<Var> wanted) {
    for (int i = 0; i < parameters.size(); i++) {
      Var variable = parameters.get(i);
      Method.Parameter declared = method.parameters().get(i);
      if (wanted.test(variable)) {
        if (i > 0 || !method.is(Flag.PASSES_NULL)) {
          body.unit.checks.requirePresent(body, body.valueOf(variable), declared);
        }
        body.unit.checks.raise(body, body.valueOf(variable), declared, i == 0);
        if (declared.boxed()) {
          body.bind(variable, JavaTypes.unboxed(body.valueOf(variable), declared.type()));
        }
      }
    }
  }

  /** Whatever makes the row bad here reaches the caller as a {@code BadDataException}. */
  void throwing(Runnable write) {
    throwing(write, bad -> bad);
  }

  void throwing(Runnable write, UnaryOperator<Java> explain) {
    body.guarded(
        write,
        failure ->
            Java.call(
                "throw $L",
                letThrough(
                    Java.call(
                        "$L.toException()",
                        explain.apply(Java.call("$T.from($L)", Spi.BAD_VALUE, failure))))),
        true);
  }

  /** For work that throws its own {@code BadDataException}. */
  void finishWithRows(Java list) {
    Type declared = method.declaration().result().type().required();
    Var rows = new Var("rows", method.result().type());
    body.bind(rows, list.failing());
    Runnable finish =
        () ->
            body.finishWith(
                body.value(
                    Sequences.isOther(declared) || declared.isCollection()
                        ? Collect.into(rows, declared)
                        : rows));
    if (method.declaration().thrown().isEmpty()) {
      finish.run();
    } else {
      body.rethrowing(Spi.BAD_DATA, finish, this::letThrough);
    }
  }

  private Java letThrough(Java exception) {
    List<Type> thrown = method.declaration().thrown();
    if (thrown.isEmpty()) {
      return exception;
    }
    String cause = body.names.local("cause");
    Java isDeclared =
        thrown.stream()
            .map(type -> Java.call("$L instanceof $T", cause, body.unit.types.of(type)))
            .reduce((a, b) -> Java.call("$L || $L", a, b))
            .orElseThrow();
    return Java.call("$T.letThrough($L,$W$L -> $L)", Spi.MAPPINGS, exception, cause, isDeclared);
  }
}
