package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.plan.Planned;
import dev.tenon.processor.typed.Collect;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a method that runs on the caller's thread: on one record, or in a loop over many. */
final class MapperWriter {
  private final Unit unit;
  private final TypedMethod.InPlace mapper;
  private final Helper helper;
  private final PublicMethod method;
  private final Body body;

  MapperWriter(Unit unit, Planned planned, TypedMethod.InPlace mapper) {
    this.unit = unit;
    this.mapper = mapper;
    this.helper = mapper.entry();
    this.method = new PublicMethod(unit, planned, mapper.method(), helper.parameters());
    this.body = method.body;
  }

  MethodSpec write() {
    return method.write(
        Container.of(mapper.method().source()).isMany() ? this::loop : this::single);
  }

  private Expr result() {
    if (unit.liveness.isCalled(helper)) {
      return new Expr.Invoke(helper, List.copyOf(helper.parameters()));
    }
    return Objects.requireNonNullElse(helper.onlyCall(), helper.body());
  }

  private void single() {
    body.bind(Var.WARNINGS, Java.call("$T.LOG", Spi.WARNINGS));
    Var row = helper.parameters().get(0);
    if (mapper.failsIfInvalid()) {
      method.throwing(this::finish, bad -> explained(bad, row));
    } else {
      method.throwing(
          () -> {
            method.validate(parameter -> true);
            finish();
          });
    }
  }

  /**
   * The check of a type that holds itself may overflow the stack, and so the runtime has to call
   * it. Any other is called here, as javac takes long over a method reference.
   */
  private Java explained(Java bad, Var row) {
    Java source = method.source();
    if (Planned.holdsRecursiveRecord(row.type())) {
      return Java.call(
          "$L.explainedBy($L, $L, $L)",
          bad,
          JavaText.quote(row.hint()),
          source,
          unit.checks.reference(row.type()));
    }
    return Java.call(
        "$L.explainedBy($L == null$W? $L$W: $L)",
        bad,
        source,
        Checks.missing(row.hint()),
        unit.checks.call(row.type(), source));
  }

  private void finish() {
    Method declared = mapper.method();
    if (declared.is(Flag.VOID)) {
      body.expressions.into(
          result(),
          value -> {
            if (value.binding() != Java.Binding.NAME) {
              body.line(value);
            }
          });
    } else if (declared.is(Flag.UPDATES) || !Sequences.is(declared.result().type())) {
      body.expressions.into(result(), body::finishWith);
    } else {
      body.expressions.into(
          Collect.into(result(), declared.declaration().result().type().required()),
          body::finishWith);
    }
  }

  private void loop() {
    Var row = helper.parameters().get(0);
    Java rows = method.source();
    Java name = JavaText.literal(row.hint());
    method.throwing(
        () -> method.validate(parameter -> parameter != row && unit.liveness.isLive(parameter)));
    if (!mapper.method().is(Flag.PASSES_NULL)) {
      body.line(Java.call("$T.requireNonNull($L, $L)", Objects.class, rows, name));
    }
    Java list =
        body.declare(
            unit.types.of(mapper.method().result().type()),
            "result",
            Java.call(
                "new $T<>($L)", ArrayList.class, FlowWriter.sizeOf(rows, method.sourceType())));
    Java bad = body.declare(Spi.BAD_ROWS, "badRows", Java.name("null"));
    body.bind(Var.WARNINGS, Java.call("$T.log($L, $L, $L)", Spi.BAD_ROWS, bad, name, list));
    body.forEach(
        row.type(),
        Var.hintFor(row.type(), "element"),
        rows,
        element -> {
          body.bind(row, element);
          body.guarded(
              () -> each(row, element, list),
              failure ->
                  Java.call(
                      "$1L = $2T.add($1L, $3L, $4L, $5L)",
                      bad,
                      Spi.BAD_ROWS,
                      explained(Java.call("$T.from($L)", Spi.BAD_VALUE, failure), row, element),
                      name,
                      list),
              true);
        });
    method.finishWithRows(Java.call("$T.orThrow($L, $L)", Spi.BAD_ROWS, bad, list));
  }

  private Java explained(Java bad, Var row, Java element) {
    return mapper.failsIfInvalid()
        ? Java.call("$L.explainedBy($L, $L)", bad, element, unit.checks.reference(row.type()))
        : bad;
  }

  private void each(Var row, Java element, Java list) {
    Consumer<Java> add = value -> body.line(Java.call("$L.add($L)", list, value));
    Type declared = mapper.method().declaration().result().type().required();
    if (!Stream.of(method.sourceType(), declared)
        .allMatch(type -> requireNonNull(Sequences.elementOf(type)).isOptional())) {
      if (!mapper.failsIfInvalid()) {
        Checks.raise(body, unit.checks.ofRow(element, row.type()));
      }
      body.expressions.into(result(), add);
    } else if ((mapper.failsIfInvalid() || !Validation.isNeeded(row.type()))
        && result() instanceof Expr.Invoke call) {
      Var nullable = new Var(row.hint(), row.type().optional());
      body.bind(nullable, element);
      body.expressions.into(Exprs.when(Exprs.present(nullable), call), add);
    } else {
      body.branch(
          Java.call("$L == null", element),
          () -> add.accept(Java.name("null")),
          () -> {
            unit.checks.raise(body, element, row.type());
            body.expressions.into(result(), add);
          });
    }
  }
}
