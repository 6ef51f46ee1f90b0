package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.CodedKey;
import dev.tenon.processor.plan.Column;
import dev.tenon.processor.plan.RowTest;
import dev.tenon.processor.plan.Stage;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a stage: a serializable record of the method's parameters, with a loop that does the steps
 * on each row of a batch.
 *
 * @param inputCheck what a row must pass, if the engine may leave that to this loop
 */
record StageWriter(
    Unit unit, Stage stage, RowMethod steps, List<TestMethod> tests, @Nullable Java inputCheck) {
  /**
   * Writes the stage's class.
   *
   * @param inputCodec lets the rows that it takes leave the heap
   * @param travels whether it may run on another machine
   */
  TypeSpec write(ClassName name, @Nullable Java inputCodec, boolean travels) {
    Body naming = new Body(unit);
    MethodSpec.Builder components = MethodSpec.constructorBuilder();
    stage
        .parameters()
        .forEach(
            parameter ->
                components.addParameter(
                    naming.parameter(unit.types.of(parameter.type()), parameter)));
    ClassName kind = stage.columns() == null ? Spi.STAGE : Spi.STAGE.nestedClass("OnColumns");
    TypeSpec.Builder type =
        TypeSpec.recordBuilder(name)
            .recordConstructor(components.build())
            .addSuperinterface(
                unit.types.generic(kind, List.of(stage.row().type(), stage.output().type())))
            .addMethod(onRows());
    if (stage.columns() != null) {
      new ColumnLoops(loops(), stage.columns(), steps, tests).addTo(type, travels);
    }
    if (!stage.sourceBounds().isEmpty()) {
      type.addMethod(loops().givingBounds("sourceBounds", stage.sourceBounds()));
    }
    List<Integer> numbers = stage.steps(unit.liveness);
    if (!numbers.isEmpty()) {
      type.addMethod(StageLoops.givingNumbers("steps", numbers));
    }
    if (inputCheck != null) {
      type.addMethod(givingForRows("inputCheck", Spi.CHECK, inputCheck));
    }
    if (inputCodec != null) {
      type.addMethod(givingForRows("inputCodec", Spi.CODEC, inputCodec));
    }
    List<Var> coded = stage.parameters().stream().filter(this::needsCodec).toList();
    if (travels && !coded.isEmpty()) {
      type.addMethod(codedParameters(coded));
    }
    return type.build();
  }

  private MethodSpec givingForRows(String name, ClassName generic, Java value) {
    return Methods.overriding(name)
        .returns(unit.types.generic(generic, List.of(stage.row().type())))
        .addStatement("return $L", value.code())
        .build();
  }

  /** Single values are serializable, and an opaque one is left to its own class. */
  private boolean needsCodec(Var parameter) {
    Type type = parameter.type() instanceof Type.Maybe maybe ? maybe.required() : parameter.type();
    return !(type instanceof Scalar || type instanceof Type.EnumType || type.isText())
        && unit.codecs.covers(type);
  }

  private MethodSpec codedParameters(List<Var> coded) {
    Body body = loops().start();
    ClassName parameter = Spi.STAGE.nestedClass("Parameter");
    List<Java> each =
        coded.stream()
            .map(
                own ->
                    Java.call(
                        "new $T<>($L, () -> $L)",
                        parameter,
                        body.valueOf(own),
                        unit.codecs.of(own.type())))
            .toList();
    body.finishWith(Java.call("$T.of($L)", List.class, Java.list(each)));
    return body.print(
        Methods.overriding("codedParameters")
            .returns(
                ParameterizedTypeName.get(
                    ClassName.get(List.class),
                    ParameterizedTypeName.get(
                        parameter, WildcardTypeName.subtypeOf(Object.class)))));
  }

  private MethodSpec onRows() {
    Body body = loops().start();
    Java batch = Java.name(body.names.local("batch"));
    MethodSpec.Builder method =
        Methods.overriding("run")
            .addParameter(
                unit.types.generic(Spi.BATCH, List.of(stage.row().type())),
                batch.code().toString());
    loops().enter(body, method);
    Java task = body.valueOf(Var.TASK);
    body.readingAhead(
        Java.call("$L.readsAhead()", task),
        () -> {
          touchValues(body, batch);
          probeAhead(body, batch);
        });
    body.count(
        "i",
        Java.name("0"),
        Java.call("$L.size()", batch),
        i -> {
          body.line(Java.call("$L.at($L.origin($L))", task, batch, i));
          if (inputCheck == null) {
            takeRow(body, batch, i);
          } else {
            body.when(
                Java.call("$L.admits($L.row($L), $L)", task, batch, i, inputCheck),
                () -> takeRow(body, batch, i));
          }
        });
    return body.print(method);
  }

  private void takeRow(Body body, Java batch, Java i) {
    body.bind(
        stage.row(),
        body.declare(
            unit.types.of(stage.row().type()),
            stage.row().hint(),
            Java.call("$L.row($L)", batch, i)));
    if (stage.index() != null) {
      body.bind(
          stage.index(), body.declare(TypeName.LONG, "index", Java.call("$L.index($L)", batch, i)));
    }
    if (stage.columns() == null) {
      body.line(steps.call(body));
    } else {
      StageLoops.rejecting(body, () -> byFields(body));
    }
  }

  private void probeAhead(Body body, Java batch) {
    for (StageMethod each :
        Stream.concat(
                tests.stream()
                    .filter(test -> test.test().early() == null)
                    .map(TestMethod::signature),
                Stream.of(steps.signature()))
            .toList()) {
      loops()
          .probeAhead(
              body,
              each,
              Java.name("0"),
              Java.call("$L.size()", batch),
              i -> {
                body.bind(stage.row(), Java.call("$L.row($L)", batch, i));
                each.columns.stream()
                    .filter(Column::isUnboxed)
                    .forEach(
                        column ->
                            ColumnAccess.bindTo(
                                body, column, Exprs.get(stage.row(), column.field())));
              });
    }
  }

  /** What records that have long been in the heap refer to lies one or two cache misses away. */
  private void touchValues(Body body, Java batch) {
    List<Expr> texts =
        stage.probes().stream().flatMap(ahead -> ahead.texts().stream()).distinct().toList();
    // Those that every row has to unbox.
    List<Expr> boxed =
        (tests.isEmpty() ? steps.signature() : tests.get(0).signature())
            .columns.stream()
                .filter(Column::isUnboxed)
                .map(column -> Exprs.get(stage.row(), column.field()))
                .toList();
    if (texts.isEmpty() && boxed.isEmpty()) {
      return;
    }
    Java task = body.valueOf(Var.TASK);
    body.count(
        "ahead",
        Java.name("0"),
        Java.call("$L.size()", batch),
        i -> {
          body.bind(stage.row(), Java.call("$L.row($L)", batch, i));
          texts.forEach(text -> body.line(Java.call("$L.touch($L)", task, body.value(text))));
          boxed.forEach(
              value -> body.line(Java.call("$L.touchValue($L)", task, body.value(value))));
        });
  }

  private void byFields(Body body) {
    for (Column column : stage.allColumns()) {
      Expr value = Exprs.get(stage.row(), column.field());
      Var held = new Var(column.field().name(), value.type());
      // An accessor that the user wrote may throw.
      body.bind(
          held, body.declare(unit.types.of(held.type()), held.hint(), body.value(value).failing()));
      ColumnAccess.bindTo(body, column, held);
    }
    CodedKey key = stage.codedKey();
    if (key != null) {
      body.bind(key.code(), Java.call("$T.NO_CODE", Spi.GROUPS));
    }
    afterTests(body, 0);
  }

  private void afterTests(Body body, int passed) {
    if (passed == tests.size() || tests.get(passed).test().early() != null) {
      body.line(steps.call(body));
      return;
    }
    RowTest test = tests.get(passed).test();
    body.when(
        tests.get(passed).signature().call(body),
        () -> {
          test.counts()
              .forEach(step -> body.line(Java.call("$L.count($L)", body.valueOf(Var.TASK), step)));
          afterTests(body, passed + 1);
        });
  }

  private StageLoops loops() {
    return new StageLoops(unit, stage);
  }
}
