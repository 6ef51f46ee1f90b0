package dev.tenon.samples.revenue;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.Writes;
import dev.tenon.excel.Excel;
import dev.tenon.io.Csv;
import dev.tenon.jdbc.Jdbc;
import dev.tenon.jobs.Action;
import dev.tenon.jobs.Job;
import dev.tenon.jobs.JobResult;
import dev.tenon.jobs.Scheduler;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import javax.sql.DataSource;

/**
 * The load as two jobs. The orders look their customers up in the database, and one write of a job
 * does not see another's rows.
 */
record RevenueJobs(Job customers, Job revenue) {
  private static final String MAKE_AUDIT =
      """
      CREATE TABLE IF NOT EXISTS audit (
        job VARCHAR, scheduled_for TIMESTAMP WITH TIME ZONE, rows_written BIGINT)
      """;

  static RevenueJobs of(Engine engine, Path input, DataSource database, Action onFailure) {
    Jdbc jdbc = Jdbc.on(database);
    Job customers =
        Job.of("customers", run -> customers(input, jdbc)).engine(engine).onFailure(onFailure);
    Job revenue =
        Job.of("revenue", run -> orders(input, jdbc))
            .engine(engine)
            .onSuccess(Action.sql(database, MAKE_AUDIT))
            .onSuccess(
                Action.sql(database, "INSERT INTO audit VALUES (?, ?, ?)", RevenueJobs::stamp))
            .onFailure(onFailure);
    return new RevenueJobs(customers, revenue);
  }

  /** Gives the result of the last job that ran. */
  JobResult runOnce() {
    JobResult first = customers.run();
    return first.succeeded() ? revenue.run(first.scheduledTime()) : first;
  }

  void schedule(Scheduler scheduler, String cron, ZoneId zone) {
    scheduler.after(customers, revenue);
    scheduler.cron(customers, cron, zone);
  }

  private static Writes customers(Path input, Jdbc jdbc) {
    jdbc.createTable(CustomerSchema.INSTANCE, "customers");
    return Writes.of(
        Csv.of(CustomerSchema.INSTANCE).read(input.resolve("customers.csv")),
        jdbc.upsert(CustomerSchema.INSTANCE, "customers"));
  }

  private static Writes orders(Path input, Jdbc jdbc) {
    jdbc.createTable(OrderSchema.INSTANCE, "orders");
    Rows<Order> orders =
        new RevenueImpl()
            .orders(
                Excel.of(SheetRowSchema.INSTANCE).read(input.resolve("revenue.xlsx")),
                jdbc.query(CustomerSchema.INSTANCE, "SELECT * FROM customers"));
    return Writes.of(orders, jdbc.upsert(OrderSchema.INSTANCE, "orders"));
  }

  private static List<?> stamp(JobResult result) {
    return List.of(
        result.jobName(), result.scheduledTime(), result.report().orElseThrow().rowsWritten());
  }
}
