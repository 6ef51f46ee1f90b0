package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.CodedKey;
import dev.tenon.processor.plan.Column;
import dev.tenon.processor.plan.ColumnPlan;
import dev.tenon.processor.plan.Stage;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes the methods by which a stage takes a batch of columns: a pass for each test, which narrows
 * the rows down, and then a loop over those that are left.
 */
record ColumnLoops(StageLoops loops, ColumnPlan plan, RowMethod steps, List<TestMethod> tests) {
  void addTo(TypeSpec.Builder type, boolean spills) {
    type.addMethod(StageLoops.givingNumbers("neededFields", indexes(plan.columns())));
    List<Column> unboxed = plan.columns().stream().filter(Column::isUnboxed).toList();
    if (!unboxed.isEmpty()) {
      type.addMethod(StageLoops.givingNumbers("unboxedFields", indexes(unboxed)));
    }
    CodedKey key = plan.codedKey();
    if (key != null) {
      type.addMethod(StageLoops.givingNumbers("keyFields", indexes(key.columns())));
    }
    if (plan.selectsRows()) {
      type.addMethod(
          Methods.overriding("selectsRows")
              .returns(TypeName.BOOLEAN)
              .addStatement("return true")
              .build());
    }
    if (!plan.bounds().isEmpty()) {
      type.addMethod(loops.givingBounds("bounds", plan.bounds()));
    }
    List<Type> types =
        plan.columns().stream().map(column -> column.field().type().required()).toList();
    if (spills
        && !loops.stage().tables().isEmpty()
        && types.stream().allMatch(loops.unit().codecs::covers)) {
      type.addMethod(fieldCodecs(types));
    }
    type.addMethod(run());
    for (int number = 0; number < tests.size(); number++) {
      type.addMethod(pass(number));
    }
  }

  private static List<Integer> indexes(List<Column> columns) {
    return columns.stream().map(Column::index).toList();
  }

  private MethodSpec fieldCodecs(List<Type> types) {
    TypeName any = ParameterizedTypeName.get(Spi.CODEC, WildcardTypeName.subtypeOf(Object.class));
    Java codecs = Java.list(types.stream().map(loops.unit().codecs::of).toList());
    return Methods.overriding("fieldCodecs")
        .returns(ParameterizedTypeName.get(ClassName.get(List.class), any))
        .addStatement("return $T.<$T>of($L)", List.class, any, codecs.code())
        .build();
  }

  private MethodSpec run() {
    Body body = loops.start();
    List<String> names =
        Stream.of("columns", "from", "to", "source").map(body.names::local).toList();
    MethodSpec.Builder method =
        Methods.overriding("run")
            .addParameter(Spi.COLUMNS, names.get(0))
            .addParameter(TypeName.INT, names.get(1))
            .addParameter(TypeName.INT, names.get(2))
            .addParameter(TypeName.LONG, names.get(3));
    loops.enter(body, method);
    Java columns = Java.name(names.get(0));
    Java from = Java.name(names.get(1));
    Java to = Java.name(names.get(2));
    Java source = Java.name(names.get(3));
    if (!plan.selectsRows()) {
      eachRow(body, columns, source, from, to, position -> position);
    } else {
      Java rows =
          body.declare(
              Spi.SELECTED_ROWS, "rows", Java.call("$L.select($L, $L)", columns, from, to));
      for (int number = 0; number < tests.size(); number++) {
        callPass(body, number, columns, rows);
      }
      Consumer<Java> bindCode = load(body, rows);
      Java count = body.declare(TypeName.INT, "count", Java.call("$L.size()", rows));
      eachRow(
          body,
          columns,
          source,
          Java.name("0"),
          count,
          position -> {
            Java row = body.declare(TypeName.INT, "row", Java.call("$L.row($L)", rows, position));
            bindCode.accept(row);
            return row;
          });
    }
    return body.print(method);
  }

  /** Loads what the steps read of the rows that are left, and gives what binds a row's key code. */
  private Consumer<Java> load(Body body, Java rows) {
    CodedKey key = plan.codedKey();
    List<Column> read =
        steps.signature().columns.stream()
            .filter(column -> key == null || !key.unread().contains(column))
            .toList();
    if (!read.isEmpty()) {
      body.line(Java.call("$L.load($L)", rows, StageLoops.listOf(indexes(read))));
    }
    if (key == null) {
      return unused -> {};
    }
    Java state = body.valueOf(requireNonNull(loops.stage().feeds()).state());
    Java codes =
        body.declare(
            ArrayTypeName.of(TypeName.INT),
            "keyCodes",
            Java.call(
                "$L.loadKeys($L, $L)", rows, state, StageLoops.listOf(indexes(key.columns()))));
    return row -> body.bind(key.code(), Java.call("$L[$L]", codes, row));
  }

  private void callPass(Body body, int number, Java columns, Java rows) {
    TestMethod test = tests.get(number);
    List<Java> arguments = new ArrayList<>(List.of(columns, rows));
    test.signature().tableVariables().forEach(variable -> arguments.add(body.valueOf(variable)));
    Runnable call =
        () -> body.line(Java.call("$L($L)", test.signature().name, Java.list(arguments)));
    Table early = test.test().early();
    if (early == null) {
      call.run();
    } else {
      body.when(
          Java.call(
              "$L.isInMemory() && $L.isWorthTesting($L)",
              body.valueOf(early.state()),
              rows,
              number),
          call);
    }
    for (int step : test.test().counts()) {
      body.line(Java.call("$L.count($L, $L.size())", body.valueOf(Var.TASK), step, rows));
    }
  }

  /** A method of its own, which the JIT compiler takes up early and makes a tight loop of. */
  private MethodSpec pass(int number) {
    StageMethod test = tests.get(number).signature();
    Body body = loops.start();
    Java columns = Java.name(body.names.local("columns"));
    Java rows = Java.name(body.names.local("rows"));
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(test.name)
            .addModifiers(Modifier.PRIVATE)
            .addParameter(Spi.COLUMNS, columns.code().toString())
            .addParameter(Spi.SELECTED_ROWS, rows.code().toString());
    test.tableVariables()
        .forEach(
            variable ->
                method.addParameter(body.parameter(body.unit.types.of(variable.type()), variable)));
    Java arguments =
        StageLoops.listOf(
            Stream.concat(Stream.of(number), indexes(test.columns).stream()).toList());
    Java count =
        body.declare(TypeName.INT, "count", Java.call("$L.startTest($L)", rows, arguments));
    Consumer<Java> bindRow = ColumnAccess.open(body, columns, loops.stage().row(), test.columns);
    Consumer<Java> bindTested =
        position ->
            bindRow.accept(
                body.declare(TypeName.INT, "row", Java.call("$L.tested($L)", rows, position)));
    loops.probeAhead(body, test, Java.name("0"), count, bindTested);
    body.count(
        "i",
        Java.name("0"),
        count,
        position -> {
          bindTested.accept(position);
          body.line(Java.call("$L.keepIf($L, $L)", rows, position, test.call(body)));
        });
    body.line(Java.call("$L.endTest()", rows));
    return body.print(method);
  }

  private void eachRow(
      Body body, Java columns, Java source, Java from, Java to, UnaryOperator<Java> rowAt) {
    Stage stage = loops.stage();
    List<Column> read = steps.signature().columns;
    Consumer<Java> bindRow = ColumnAccess.open(body, columns, stage.row(), read);
    loops.probeAhead(
        body, steps.signature(), from, to, position -> bindRow.accept(rowAt.apply(position)));
    body.count(
        "i",
        from,
        to,
        position -> {
          Java row = rowAt.apply(position);
          body.line(
              Java.call("$L.at($L + $L.line($L))", body.valueOf(Var.TASK), source, columns, row));
          bindRow.accept(row);
          Map<String, Java> values = new HashMap<>();
          for (Column column : read) {
            column
                .variables()
                .forEach(
                    own -> body.bind(own, body.hold(own.type(), own.hint(), body.valueOf(own))));
            values.put(column.field().name(), body.valueOf(column.value()));
          }
          StageLoops.rejecting(
              body,
              () -> {
                body.unit.checks.raise(body, (RecordType) stage.row().type(), values);
                body.line(steps.call(body));
              });
        });
  }
}
