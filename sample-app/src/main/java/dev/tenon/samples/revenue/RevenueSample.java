package dev.tenon.samples.revenue;

import dev.tenon.Engine;
import dev.tenon.RunReport;
import dev.tenon.TenonException;
import dev.tenon.jobs.Action;
import dev.tenon.jobs.JobResult;
import dev.tenon.jobs.Mail;
import dev.tenon.jobs.Scheduler;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.h2.jdbcx.JdbcDataSource;

/**
 * Merges revenue.xlsx into an H2 database in the output folder. A second run finds nothing to do.
 * With the system properties {@code cron} and {@code zone} it runs on that schedule, and with
 * {@code smtp} and {@code mailTo} it mails a failure.
 */
public final class RevenueSample {
  /** Held, as a logger that nothing holds forgets its level. */
  private static final Logger JOB_LOG = Logger.getLogger("dev.tenon.jobs");

  private RevenueSample() {}

  /** Loads customers.csv, then the workbook, and prints what changed; or starts the schedule. */
  public static void run(Engine engine, Path input, Path output, PrintStream out) {
    Properties settings = System.getProperties();
    String url = "jdbc:h2:" + output.toAbsolutePath().resolve("revenue");
    JdbcDataSource database = new JdbcDataSource();
    // H2's own shutdown hook would close the database under a run that is being waited for.
    database.setURL(url + ";DB_CLOSE_ON_EXIT=FALSE");
    try {
      RevenueJobs jobs = RevenueJobs.of(engine, input, database, onFailure(settings));
      if (settings.containsKey("cron")) {
        ZoneId zone = ZoneId.of(settings.getProperty("zone", "UTC"));
        schedule(jobs, settings.getProperty("cron"), zone, out);
      } else {
        runOnce(jobs, out);
      }
    } catch (IllegalArgumentException | DateTimeException e) {
      throw new TenonException("A setting is wrong: " + e.getMessage(), e);
    }
    out.println("The database is " + url);
  }

  static Action onFailure(Properties settings) {
    String server = settings.getProperty("smtp");
    if (server == null) {
      return result -> {};
    }
    String to = settings.getProperty("mailTo");
    if (to == null) {
      throw new IllegalArgumentException("smtp needs mailTo, the address to tell of a failure");
    }
    return Mail.of(server, to, to);
  }

  private static void runOnce(RevenueJobs jobs, PrintStream out) {
    // The result is printed, so the log would only repeat it.
    JOB_LOG.setLevel(Level.OFF);
    JobResult result = jobs.runOnce();
    if (result.exitCode() != 0) {
      throw new JobFailedException(result);
    }
    RunReport report = result.report().orElseThrow();
    if (report.rowsInserted() + report.rowsUpdated() == 0) {
      out.println("Already in sync: " + report.rowsUnchanged() + " orders");
    } else {
      out.printf(
          "Orders inserted: %d, updated: %d, unchanged: %d%n",
          report.rowsInserted(), report.rowsUpdated(), report.rowsUnchanged());
    }
  }

  private static void schedule(RevenueJobs jobs, String cron, ZoneId zone, PrintStream out) {
    Scheduler scheduler = Scheduler.start();
    try {
      jobs.schedule(scheduler, cron, zone);
    } catch (RuntimeException e) {
      scheduler.close();
      throw e;
    }
    Runtime.getRuntime().addShutdownHook(new Thread(scheduler::close));
    out.println(
        "The first run is at "
            + scheduler.nextRun(jobs.customers()).orElseThrow()
            + ". Ctrl-C stops.");
  }
}
