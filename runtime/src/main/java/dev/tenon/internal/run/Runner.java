package dev.tenon.internal.run;

import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Writes;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.plan.WriteList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The three ways to start a run, which are the same for every engine. */
public record Runner(RunOptions options, Function<Execution, Backend> backend) {
  public static Runner local(RunOptions options) {
    return new Runner(options, LocalBackend::new);
  }

  public <T> List<T> toList(Rows<T> rows) {
    PlanNode<T> plan = PlanNode.of(rows);
    return new Execution(List.of(plan), options.loggingWarnings(), backend).toList(plan);
  }

  public <T> Stream<T> stream(Rows<T> rows) {
    PlanNode<T> plan = PlanNode.of(rows);
    return RowStream.of(plan, new Execution(List.of(plan), options.loggingWarnings(), backend));
  }

  public RunReport run(Writes writes) {
    List<WriteList.Entry<?>> entries = WriteList.entriesOf(writes);
    return Listeners.around(
        options.listeners(),
        writes,
        () -> SinkRun.run(entries, plans -> new Execution(plans, options, backend)));
  }
}
