package dev.tenon.samples.revenue;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.excel.Excel;
import dev.tenon.io.Csv;
import dev.tenon.jdbc.Jdbc;
import java.io.PrintStream;
import java.nio.file.Path;
import org.h2.jdbcx.JdbcDataSource;

/**
 * Merges revenue.xlsx into an H2 database in the output folder. A second run finds nothing to do.
 */
public final class RevenueSample {
  private RevenueSample() {}

  /** Loads customers.csv, then the workbook, and prints what changed. */
  public static void run(Engine engine, Path input, Path output, PrintStream out) {
    JdbcDataSource database = new JdbcDataSource();
    database.setURL("jdbc:h2:" + output.toAbsolutePath().resolve("revenue"));
    Jdbc jdbc = Jdbc.on(database);
    jdbc.createTable(CustomerSchema.INSTANCE, "customers");
    jdbc.createTable(OrderSchema.INSTANCE, "orders");
    engine.run(
        Csv.of(CustomerSchema.INSTANCE).read(input.resolve("customers.csv")),
        jdbc.upsert(CustomerSchema.INSTANCE, "customers"));

    Rows<Order> orders =
        new RevenueImpl()
            .orders(
                Excel.of(SheetRowSchema.INSTANCE).read(input.resolve("revenue.xlsx")),
                jdbc.query(CustomerSchema.INSTANCE, "SELECT * FROM customers"));
    RunReport report = engine.run(orders, jdbc.upsert(OrderSchema.INSTANCE, "orders"));

    if (report.rowsInserted() + report.rowsUpdated() == 0) {
      out.println("Already in sync: " + report.rowsUnchanged() + " orders");
    } else {
      out.printf(
          "Orders inserted: %d, updated: %d, unchanged: %d%n",
          report.rowsInserted(), report.rowsUpdated(), report.rowsUnchanged());
    }
    out.println("The database is " + database.getURL());
  }
}
