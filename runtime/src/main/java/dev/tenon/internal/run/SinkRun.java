package dev.tenon.internal.run;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.format.Targets;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.plan.WriteList;
import dev.tenon.internal.sink.Staged;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** A run into sinks: begin them all, write each, and commit or abort them all. */
public final class SinkRun {

  private SinkRun() {}

  static RunReport run(
      List<WriteList.Entry<?>> writes, Function<List<PlanNode<?>>, Execution> start) {
    List<WriteList.Entry<?>> valid =
        writes.stream().<WriteList.Entry<?>>map(SinkRun::valid).toList();
    Execution execution =
        start.apply(valid.stream().<PlanNode<?>>map(WriteList.Entry::rows).toList());
    Staged staged = new Staged();
    List<Filling<?>> fillings = new ArrayList<>();
    try {
      Targets.claimedDuring(
          () -> {
            execution.ledger.rejected.claim();
            valid.forEach(write -> fillings.add(new Filling<>(write, execution, staged)));
          });
      fillings.forEach(Filling::fill);
      execution.ledger.warnOfMissingPreviews();
      execution.ledger.endProgress();
      Filling.writing(staged::prepare);
      execution.ledger.rejected.prepare();
      Filling.writing(staged::commit);
      execution.ledger.rejected.commit();
    } catch (Throwable failure) {
      Cleanup.after(failure, staged::abort);
      execution.ledger.fail(failure);

      throw failure;
    } finally {
      execution.close();
    }
    return execution.ledger.report(
        sum(fillings, each -> each.rowsWritten),
        sum(fillings, each -> each.inserted),
        sum(fillings, each -> each.updated),
        sum(fillings, each -> each.unchanged),
        "");
  }

  private static long sum(List<Filling<?>> fillings, ToLongFunction<Filling<?>> count) {
    return fillings.stream().mapToLong(count).sum();
  }

  private static <T> WriteList.Entry<T> valid(WriteList.Entry<T> write) {
    Sink<T> sink = write.sink();
    return sink.schema()
        .map(schema -> new WriteList.Entry<>(valid(write.rows(), schema), sink))
        .orElse(write);
  }

  /** The rows that satisfy a schema, which also knows how they travel. */
  public static <T> PlanNode<T> valid(Rows<T> rows, RecordSchema<T> schema) {
    GeneratedSchema<T> generated = GeneratedSchema.of(schema);
    return PlanNode.of(Plan.coded(Plan.checked(rows, generated), generated.codec()));
  }
}
