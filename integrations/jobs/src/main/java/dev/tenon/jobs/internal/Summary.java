package dev.tenon.jobs.internal;

import dev.tenon.Problem;
import dev.tenon.RunReport;
import dev.tenon.SourceReport;
import dev.tenon.TenonException;
import dev.tenon.internal.Passwords;
import dev.tenon.jobs.JobResult;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A result as plain text. */
public final class Summary {
  /** Enough of a list to see what kind of thing is in it, in a mail that is still read. */
  private static final int LISTED = 10;

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT);

  private Summary() {}

  /** The first line of the summary. */
  public static String headline(JobResult result) {
    return "Job " + result.jobName() + (result.succeeded() ? " succeeded" : " failed");
  }

  static String of(JobResult result) {
    List<String> lines = new ArrayList<>();
    lines.add(headline(result));
    lines.add("Scheduled for " + time(result.scheduledTime()));
    result.report().ifPresent(report -> addReport(lines, report));
    result.failure().ifPresent(failure -> lines.add(describe(failure)));
    result.actionFailures().forEach(thrown -> lines.add("An action failed: " + describe(thrown)));
    return String.join("\n", lines);
  }

  static String time(ZonedDateTime time) {
    return TIME.format(time);
  }

  /** Tenon's own messages stand alone. Others may say little without their class. */
  static String describe(Throwable thrown) {
    return Passwords.masked(
        thrown instanceof TenonException ? String.valueOf(thrown.getMessage()) : thrown.toString());
  }

  private static void addReport(List<String> lines, RunReport report) {
    lines.add(
        String.format(
            Locale.ROOT,
            "Rows read: %d, written: %d, rejected: %d, in %.1f s",
            report.sources().stream().mapToLong(SourceReport::rowsRead).sum(),
            report.rowsWritten(),
            report.rowsRejected(),
            report.elapsed().toMillis() / 1000.0));
    if (report.rowsInserted() + report.rowsUpdated() + report.rowsUnchanged() > 0) {
      lines.add(
          String.format(
              Locale.ROOT,
              "Inserted: %d, updated: %d, unchanged: %d",
              report.rowsInserted(),
              report.rowsUpdated(),
              report.rowsUnchanged()));
    }
    addProblems(lines, "Bad rows:", report.badRows());
    addProblems(lines, "Warnings:", report.warnings());
  }

  private static void addProblems(List<String> lines, String title, List<Problem> problems) {
    if (!problems.isEmpty()) {
      lines.add(title);
    }
    problems.stream().limit(LISTED).forEach(problem -> lines.add("  " + problem));
    if (problems.size() > LISTED) {
      lines.add("  and more");
    }
  }
}
