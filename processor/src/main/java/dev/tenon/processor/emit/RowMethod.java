package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.Stage;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.TaskOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * The static method that does a stage's steps on one row. It is what a person reads, while the
 * loops that call it stand in the supporting class.
 */
final class RowMethod {

  /**
   * The JVM gives a method 255 slots, and a {@code long} or a {@code double} takes two. Any further
   * values come in an array.
   */
  private static final int MOST_PARAMETERS = 120;

  private final Unit unit;
  private final Stage stage;
  private final String name;
  private final Map<String, Var> columns = new LinkedHashMap<>();
  private final List<Var> inputs = new ArrayList<>();

  RowMethod(Unit unit, Stage stage, String name) {
    this.unit = unit;
    this.stage = stage;
    this.name = name;
    if (stage.columns() == null) {
      inputs.add(stage.row());
    } else {
      stage
          .columns()
          .forEach(
              field -> columns.put(field.name(), new Var(field.name(), field.type().opened())));
      inputs.addAll(columns.values());
    }
    Stream.ofNullable(stage.index()).forEach(inputs::add);
    inputs.addAll(stage.parameters());
    stage
        .tables()
        .forEach(
            table ->
                inputs.addAll(
                    table.isSearched()
                        ? List.of(table.state(), table.key())
                        : List.of(table.state())));
    Stream.ofNullable(stage.feeds()).forEach(table -> inputs.add(table.state()));
  }

  String name() {
    return name;
  }

  /** The variable for a field of a row that is not built. */
  Var column(Field field) {
    return requireNonNull(columns.get(field.name()));
  }

  /** A call, from a body that has all that the method takes. */
  Java call(Body caller) {
    List<Java> values = inputs.stream().map(caller::valueOf).toList();
    List<Java> arguments =
        new ArrayList<>(values.subList(0, Math.min(values.size(), MOST_PARAMETERS)));
    if (values.size() > MOST_PARAMETERS) {
      Java more =
          caller.declare(
              ArrayTypeName.of(ClassName.OBJECT),
              "more",
              Java.call("new $T[$L]", Object.class, values.size() - MOST_PARAMETERS));
      for (int i = MOST_PARAMETERS; i < values.size(); i++) {
        caller.line(Java.call("$L[$L] = $L", more, i - MOST_PARAMETERS, values.get(i)));
      }
      arguments.add(more);
    }
    arguments.add(caller.valueOf(Var.TASK));
    return Java.call("$T.$L($L)", unit.name, name, Java.list(arguments));
  }

  MethodSpec write() {
    Body body = new Body(unit);
    MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC);
    takeInputs(body, method);
    method.addParameter(
        body.parameter(unit.types.generic(Spi.TASK, List.of(stage.output().type())), Var.TASK));
    Java task = body.valueOf(Var.TASK);
    body.bind(Var.WARNINGS, task);
    if (!stage.steps(unit.liveness).isEmpty()) {
      body.numberSteps();
    }
    Map<String, Java> fields = new HashMap<>();
    columns.forEach((field, variable) -> fields.put(field, body.valueOf(variable)));
    body.bindFields(stage.row(), fields);
    // After a loop, each pass is a row of its own, which can be bad without the others.
    Consumer<Runnable> eachRow =
        work -> body.guarded(work, failure -> Java.call("$L.reject($L)", task, failure), true);
    Table feeds = stage.feeds();
    Runnable emit =
        feeds != null
            ? () -> afterFeeding(body, feeds)
            : () -> body.line(Java.call("$L.emit($L)", task, body.value(stage.output())));
    eachRow.accept(
        () ->
            body.flows.operations(
                stage.operations(), new FlowWriter.Loops(List.of(), eachRow), emit));
    return body.print(method);
  }

  /** An engine weighs a state after each batch, but a loop may make any number of rows of one. */
  private void afterFeeding(Body body, Table table) {
    if ((table.collects() || !table.parts().isEmpty())
        && stage.operations().stream()
            .anyMatch(each -> each instanceof RowOp.Expand || each instanceof RowOp.Range)) {
      body.line(
          body.value(TaskOperation.KEEP_WITHIN_MEMORY.onTask(Type.Special.NOTHING, table.state())));
    }
  }

  private void takeInputs(Body body, MethodSpec.Builder method) {
    inputs.stream()
        .limit(MOST_PARAMETERS)
        .forEach(input -> method.addParameter(body.parameter(unit.types.of(input.type()), input)));
    if (inputs.size() > MOST_PARAMETERS) {
      String more = body.names.local("more");
      method
          .addParameter(Object[].class, more)
          .addAnnotation(
              AnnotationSpec.builder(SuppressWarnings.class)
                  .addMember("value", "$S", "unchecked")
                  .build());
      for (int i = MOST_PARAMETERS; i < inputs.size(); i++) {
        Var input = inputs.get(i);
        Java value =
            Java.call("($T) $L[$L]", unit.types.boxed(input.type()), more, i - MOST_PARAMETERS);
        body.bind(input, body.declare(unit.types.of(input.type()), input.hint(), value));
      }
    }
  }
}
