package dev.tenon.internal.report;

import dev.tenon.Problem;
import dev.tenon.RunReport;
import dev.tenon.SourceReport;
import dev.tenon.StageReport;
import dev.tenon.StepReport;
import dev.tenon.TenonException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * A run that has ended.
 *
 * @param warningCount of all warnings, of which only the first are kept
 * @param failure why it failed, or the empty string
 */
public record Report(
    long rowsWritten,
    long rowsInserted,
    long rowsUpdated,
    long rowsUnchanged,
    long rowsRejected,
    List<Problem> badRows,
    List<Problem> warnings,
    long warningCount,
    List<SourceReport> sources,
    List<CallCounts> calls,
    Duration elapsed,
    String failure)
    implements RunReport {
  @Override
  public List<StepReport> steps() {
    return calls.stream().flatMap(call -> call.steps().stream()).toList();
  }

  @Override
  public List<StageReport> stages() {
    return calls.stream().flatMap(call -> call.stages().stream()).toList();
  }

  @Override
  public void writePage(Path file) {
    try {
      // Not writeString, which refuses a value that holds half of a surrogate pair.
      Files.write(file, RunPage.of(this).getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new TenonException("cannot write the page " + file + ": " + e, e);
    }
  }

  @Override
  public String toString() {
    return rowsWritten
        + " rows written, "
        + rowsRejected
        + " rejected, "
        + warnings.size()
        + " warnings, in "
        + elapsed.toMillis()
        + " ms";
  }
}
