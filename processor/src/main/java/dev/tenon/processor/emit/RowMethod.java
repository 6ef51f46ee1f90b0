package dev.tenon.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.Reads;
import dev.tenon.processor.plan.Stage;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.TaskOperation;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.function.Consumer;

/**
 * The static method that does a stage's steps on one row. It is what a person reads, while the
 * loops that call it stand in the supporting class.
 */
record RowMethod(Unit unit, Stage stage, StageMethod signature) {
  static RowMethod of(Unit unit, Stage stage, String name) {
    Reads reads =
        stage.tests().isEmpty()
            ? null
            : Reads.of(unit.liveness, stage.row(), stage.operations(), stage.output());
    return new RowMethod(unit, stage, new StageMethod(unit, stage, name, reads));
  }

  Java call(Body caller) {
    return signature.call(caller, caller.valueOf(Var.TASK));
  }

  MethodSpec write() {
    Body body = new Body(unit);
    MethodSpec.Builder method = signature.start(body);
    method.addParameter(
        body.parameter(unit.types.generic(Spi.TASK, List.of(stage.output().type())), Var.TASK));
    Java task = body.valueOf(Var.TASK);
    body.bind(Var.WARNINGS, task);
    if (!stage.steps(unit.liveness).isEmpty()) {
      body.numberSteps();
    }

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
    if ((table.collects() || !table.parts().isEmpty()) && stage.hasLoop()) {
      body.line(
          body.value(TaskOperation.KEEP_WITHIN_MEMORY.onTask(Type.Special.NOTHING, table.state())));
    }
  }
}
