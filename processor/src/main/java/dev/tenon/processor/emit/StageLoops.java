package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.tenon.processor.plan.BatchProbes;
import dev.tenon.processor.plan.ColumnBound;
import dev.tenon.processor.plan.Reads;
import dev.tenon.processor.plan.Stage;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * What the methods of a stage's class have in common, whether they go through rows or through
 * columns.
 */
record StageLoops(Unit unit, Stage stage) {
  /** A body in which the parameters have the names of the record's components. */
  Body start() {
    Body body = new Body(unit);
    stage
        .parameters()
        .forEach(parameter -> body.bind(parameter, Java.name(body.names.local(parameter.hint()))));
    return body;
  }

  /** Takes the task as the last parameter, and from it the states that the stage works with. */
  void enter(Body body, MethodSpec.Builder method) {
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

  /**
   * Probes those of a method's tables whose keys lie in its own columns, for the rows from one
   * index up to another.
   */
  void probeAhead(Body body, StageMethod method, Java from, Java to, Consumer<Java> bindRow) {
    for (BatchProbes.Ahead ahead : stage.probes()) {
      Reads keys = Reads.of(unit.liveness, stage.row(), List.of(), ahead.hash());
      if (method.tables.contains(ahead.table())
          && (stage.columns() == null || keys.isWithin(method.columns, stage.allColumns()))) {
        body.when(
            Java.call("$L.isLarge()", body.valueOf(ahead.table().state())),
            () -> probe(body, ahead, from, to, bindRow));
      }
    }
  }

  private void probe(
      Body body, BatchProbes.Ahead ahead, Java from, Java to, Consumer<Java> bindRow) {
    Table table = ahead.table();
    Java probes =
        body.declare(Spi.PROBES, table.hintFor("probes"), Java.call("new $T($L)", Spi.PROBES, to));
    body.count(
        table.hintFor("ahead"),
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
            table == stage.feeds() ? "beforeFeeding" : "beforeReading",
            body.valueOf(table.state())));
  }

  static void rejecting(Body body, Runnable write) {
    body.guarded(
        write, failure -> Java.call("$L.reject($L)", body.valueOf(Var.TASK), failure), true);
  }

  static MethodSpec givingNumbers(String name, List<Integer> numbers) {
    return Methods.overriding(name)
        .returns(int[].class)
        .addStatement("return new int[] {$L}", listOf(numbers).code())
        .build();
  }

  MethodSpec givingBounds(String name, List<ColumnBound> bounds) {
    Body body = start();
    List<Java> each = new ArrayList<>();
    for (ColumnBound bound : bounds) {
      each.add(
          Java.call(
              "new $T($L, $T.$L, $L, $L)",
              Spi.BOUND,
              bound.index(),
              Spi.BOUND.nestedClass("Relation"),
              bound.comparison().name(),
              body.value(bound.values()),
              bound.first()));
    }
    body.finishWith(Java.call("$T.of($L)", List.class, Java.list(each)));
    return body.print(
        Methods.overriding(name)
            .returns(ParameterizedTypeName.get(ClassName.get(List.class), Spi.BOUND)));
  }

  static Java listOf(List<Integer> numbers) {
    return Java.list(numbers.stream().map(number -> Java.name(number.toString())).toList());
  }
}
