package dev.tenon.samples.revenue;

import dev.tenon.jobs.JobResult;

/** Takes a job's summary and exit code to the command line. */
public final class JobFailedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int exitCode;

  JobFailedException(JobResult result) {
    super(result.summary());
    this.exitCode = result.exitCode();
  }

  /** The job's own. */
  public int exitCode() {
    return exitCode;
  }
}
