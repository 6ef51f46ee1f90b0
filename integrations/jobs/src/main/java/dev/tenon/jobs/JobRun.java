package dev.tenon.jobs;

import java.time.ZonedDateTime;

/** Which run of which job this is. Only Tenon implements it. */
public interface JobRun {
  /** The job's name. */
  String jobName();

  /** The time that the run is for, however late it starts. */
  ZonedDateTime scheduledTime();
}
