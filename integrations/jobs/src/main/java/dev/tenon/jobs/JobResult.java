package dev.tenon.jobs;

import dev.tenon.RunReport;
import java.util.List;
import java.util.Optional;

/** How a run of a job ended. It has either a report or a failure. Only Tenon implements it. */
public interface JobResult extends JobRun {
  /** Whether the writes were committed, whatever became of the actions. */
  boolean succeeded();

  /** What the run did, if it succeeded. */
  Optional<RunReport> report();

  /** What the run threw, if it failed. */
  Optional<Throwable> failure();

  /** What actions threw, in their order. An action sees the failures of those before it. */
  List<Throwable> actionFailures();

  /** Plain text for people: the outcome, the counts or the failure, and the failed actions. */
  String summary();

  /**
   * 0 if all went well, 1 if the run failed, and 3 if it succeeded but an action failed. Programs
   * usually keep 2 for wrong arguments.
   */
  int exitCode();
}
