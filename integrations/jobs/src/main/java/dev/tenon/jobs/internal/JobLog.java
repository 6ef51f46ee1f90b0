package dev.tenon.jobs.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.Passwords;
import dev.tenon.jobs.JobResult;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.ZonedDateTime;

/** All that jobs log. */
public final class JobLog {
  private static final Logger LOG = System.getLogger("dev.tenon.jobs");

  private JobLog() {}

  public static void ended(JobResult result) {
    if (result.succeeded()) {
      LOG.log(Level.INFO, result::summary);
    } else {
      error(result.summary(), result.failure().orElseThrow());
    }
  }

  public static void actionFailed(JobResult result, Throwable thrown) {
    error("An action of job " + result.jobName() + " failed: " + Summary.describe(thrown), thrown);
  }

  public static void skipped(String job, ZonedDateTime time, String why) {
    LOG.log(Level.WARNING, "Job " + job + " skips its run for " + Summary.time(time) + ": " + why);
  }

  private static void error(String message, Throwable thrown) {
    boolean saysItAll = thrown instanceof TenonException && thrown.getCause() == null;
    if (saysItAll || Passwords.shownBy(thrown)) {
      LOG.log(Level.ERROR, message);
    } else {
      LOG.log(Level.ERROR, message, thrown);
    }
  }
}
