package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.BatchProbes;
import dev.tenon.processor.plan.Stage;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a stage: a serializable record of the method's parameters, with a loop that does the steps
 * on each row of a batch.
 */
record StageWriter(Unit unit, Stage stage, RowMethod steps) {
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
      type.addMethod(
              givingNumbers("neededFields", stage.columns().stream().map(this::indexOf).toList()))
          .addMethod(onColumns(stage.columns()));
    }
    List<Integer> numbers = stage.steps(unit.liveness);
    if (!numbers.isEmpty()) {
      type.addMethod(givingNumbers("steps", numbers));
    }
    if (inputCodec != null) {
      type.addMethod(
          Methods.overriding("inputCodec")
              .returns(unit.types.generic(Spi.CODEC, List.of(stage.row().type())))
              .addStatement("return $L", inputCodec.code())
              .build());
    }
    List<Var> coded = stage.parameters().stream().filter(this::needsCodec).toList();
    if (travels && !coded.isEmpty()) {
      type.addMethod(codedParameters(coded));
    }
    return type.build();
  }

  /** Single values are serializable, and an opaque one is left to its own class. */
  private boolean needsCodec(Var parameter) {
    Type type = parameter.type() instanceof Type.Maybe maybe ? maybe.required() : parameter.type();
    return !(type instanceof Scalar || type instanceof Type.EnumType || type.isText())
        && unit.codecs.covers(type);
  }

  private MethodSpec codedParameters(List<Var> coded) {
    Body body = start();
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
    Body body = start();
    Java batch = Java.name(body.names.local("batch"));
    MethodSpec.Builder method =
        Methods.overriding("run")
            .addParameter(
                unit.types.generic(Spi.BATCH, List.of(stage.row().type())),
                batch.code().toString());
    enter(body, method);
    probeAhead(
        body,
        Java.name("0"),
        Java.call("$L.size()", batch),
        i -> body.bind(stage.row(), Java.call("$L.row($L)", batch, i)));
    body.count(
        "i",
        Java.name("0"),
        Java.call("$L.size()", batch),
        i -> {
          body.line(Java.call("$L.at($L.origin($L))", body.valueOf(Var.TASK), batch, i));
          body.bind(
              stage.row(),
              body.declare(
                  unit.types.of(stage.row().type()),
                  stage.row().hint(),
                  Java.call("$L.row($L)", batch, i)));
          if (stage.index() != null) {
            body.bind(
                stage.index(),
                body.declare(TypeName.LONG, "index", Java.call("$L.index($L)", batch, i)));
          }
          List<Field> columns = stage.columns();
          if (columns == null) {
            body.line(steps.call(body));
          } else {
            columns.forEach(
                field -> body.bind(steps.column(field), body.value(Exprs.get(stage.row(), field))));
            // An accessor that the user wrote may throw.
            rejecting(body, () -> body.line(steps.call(body).failing()));
          }
        });
    return body.print(method);
  }

  private static MethodSpec givingNumbers(String name, List<Integer> numbers) {
    List<Java> each = numbers.stream().map(number -> Java.name(number.toString())).toList();
    return Methods.overriding(name)
        .returns(int[].class)
        .addStatement("return new int[] {$L}", Java.list(each).code())
        .build();
  }

  private MethodSpec onColumns(List<Field> fields) {
    Body body = start();
    List<String> names =
        Stream.of("columns", "from", "to", "source").map(body.names::local).toList();
    MethodSpec.Builder method =
        Methods.overriding("run")
            .addParameter(Spi.COLUMNS, names.get(0))
            .addParameter(TypeName.INT, names.get(1))
            .addParameter(TypeName.INT, names.get(2))
            .addParameter(TypeName.LONG, names.get(3));
    enter(body, method);
    Java columns = Java.name(names.get(0));
    Map<Field, Java> arrays = new HashMap<>();
    for (Field field : fields) {
      if (ColumnAccess.isUnboxed(field.type())) {
        arrays.put(
            field,
            body.declare(
                ArrayTypeName.of(unit.types.of(field.type())),
                field.name() + "Column",
                ColumnAccess.array(columns, field.type(), indexOf(field))));
      }
    }
    BiFunction<Field, Java, Java> cell =
        (field, i) ->
            arrays.containsKey(field)
                ? Java.call("$L[$L]", arrays.get(field), i)
                : ColumnAccess.value(unit.types, columns, field.type(), indexOf(field), i);
    Java from = Java.name(names.get(1));
    Java to = Java.name(names.get(2));
    probeAhead(
        body,
        from,
        to,
        i ->
            body.bindFields(
                stage.row(),
                fields.stream()
                    .collect(Collectors.toMap(Field::name, field -> cell.apply(field, i)))));
    body.count(
        "i",
        from,
        to,
        i -> {
          body.line(
              Java.call(
                  "$L.at($L + $L.line($L))", body.valueOf(Var.TASK), names.get(3), columns, i));
          Map<String, Java> values = new HashMap<>();
          for (Field field : fields) {
            values.put(
                field.name(),
                body.declare(
                    unit.types.of(field.type().opened()), field.name(), cell.apply(field, i)));
          }
          fields.forEach(
              field -> body.bind(steps.column(field), requireNonNull(values.get(field.name()))));
          rejecting(
              body,
              () -> {
                unit.checks.raise(body, (RecordType) stage.row().type(), values);
                body.line(steps.call(body));
              });
        });
    return body.print(method);
  }

  private static void rejecting(Body body, Runnable write) {
    body.guarded(
        write, failure -> Java.call("$L.reject($L)", body.valueOf(Var.TASK), failure), true);
  }

  private void probeAhead(Body body, Java from, Java to, Consumer<Java> bindRow) {
    for (BatchProbes.Ahead ahead : stage.probes()) {
      Java state = body.valueOf(ahead.table().state());
      body.when(
          Java.call("$L.isLarge()", state),
          () -> {
            Java probes =
                body.declare(
                    Spi.PROBES,
                    ahead.table().hintFor("probes"),
                    Java.call("new $T($L)", Spi.PROBES, to));
            body.count(
                ahead.table().hintFor("ahead"),
                from,
                to,
                i -> {
                  bindRow.accept(i);
                  body.line(Java.call("$L.add($L)", probes, body.value(ahead.hash())));
                });
            body.line(
                Java.call(
                    "$L.$L($L)",
                    probes,
                    ahead.table() == stage.feeds() ? "beforeFeeding" : "beforeReading",
                    state));
          });
    }
  }

  private int indexOf(Field field) {
    return ((Struct) stage.row().type()).names().indexOf(field.name());
  }

  /** A body in which the parameters have the names of the record's components. */
  private Body start() {
    Body body = new Body(unit);
    stage
        .parameters()
        .forEach(parameter -> body.bind(parameter, Java.name(body.names.local(parameter.hint()))));
    return body;
  }

  /** Takes the task as the last parameter, and from it the states that the stage works with. */
  private void enter(Body body, MethodSpec.Builder method) {
    method.addParameter(
        body.parameter(unit.types.generic(Spi.TASK, List.of(stage.output().type())), Var.TASK));
    Java task = body.valueOf(Var.TASK);
    if (stage.feeds() != null) {
      declare(body, stage.feeds(), Java.call("$L.state()", task));
    }
    for (int i = 0; i < stage.tables().size(); i++) {
      Table table = stage.tables().get(i);
      declare(body, table, Java.call("($T) $L.table($L)", unit.states.of(table), task, i));
      if (table.isSearched()) {
        States.declareKey(body, table);
      }
    }
  }

  private void declare(Body body, Table table, Java state) {
    body.bind(table.state(), body.declare(unit.states.of(table), table.state().hint(), state));
  }
}
