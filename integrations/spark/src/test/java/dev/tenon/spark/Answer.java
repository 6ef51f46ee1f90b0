package dev.tenon.spark;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** All that a run tells its caller, but for its time. */
record Answer<T>(
    List<T> rows, List<String> badRows, List<String> warnings, long written, long rejected) {
  static <T> Answer<T> of(Engine engine, Rows<T> rows) {
    List<T> result = new ArrayList<>();
    return of(engine, rows, Sink.into(result), () -> result);
  }

  static <T> Answer<T> of(Engine engine, Rows<T> rows, Sink<T> sink, Supplier<List<T>> readBack) {
    List<String> bad = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    RunReport report =
        engine
            .onBadRow(problem -> bad.add(problem.toString()))
            .onWarning(problem -> warnings.add(problem.toString()))
            .run(rows, sink);
    return new Answer<>(readBack.get(), bad, warnings, report.rowsWritten(), report.rowsRejected());
  }
}
