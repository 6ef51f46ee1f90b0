package dev.tenon.samples.datomic;

import datomic.Connection;
import datomic.Peer;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.TenonException;
import dev.tenon.datomic.Datomic;
import dev.tenon.excel.Excel;
import dev.tenon.io.Csv;
import dev.tenon.samples.revenue.CustomerSchema;
import dev.tenon.samples.revenue.Order;
import dev.tenon.samples.revenue.OrderSchema;
import dev.tenon.samples.revenue.RevenueImpl;
import dev.tenon.samples.revenue.SheetRowSchema;
import java.nio.file.Path;

/** Merges revenue.xlsx into Datomic, where it looks each row's customer up by tax number. */
public final class DatomicSample {
  private DatomicSample() {}

  /** Takes the input folder and the database's URI. It loads twice, to show what that changes. */
  public static void main(String[] args) {
    int status = 0;
    try {
      Peer.createDatabase(args[1]);
      for (String load : new String[] {"First", "Second"}) {
        RunReport report = load(Path.of(args[0]), Peer.connect(args[1]));
        System.out.printf(
            "%s load. Orders inserted: %d, updated: %d, unchanged: %d%n",
            load, report.rowsInserted(), report.rowsUpdated(), report.rowsUnchanged());
      }
    } catch (TenonException e) {
      System.err.println(e.getMessage());
      status = 1;
    } finally {
      Peer.shutdown(true);
    }
    System.exit(status);
  }

  static RunReport load(Path input, Connection connection) {
    Datomic datomic = Datomic.on(connection).lookUp(":order/customer-id", ":customer/id");
    datomic.createAttributes(CustomerSchema.INSTANCE, "customer");
    datomic.createAttributes(OrderSchema.INSTANCE, "order");

    Csv.of(CustomerSchema.INSTANCE)
        .read(input.resolve("customers.csv"))
        .writeTo(datomic.upsert(CustomerSchema.INSTANCE, "customer"));
    Rows<Order> orders =
        new RevenueImpl()
            .orders(
                Excel.of(SheetRowSchema.INSTANCE).read(input.resolve("revenue.xlsx")),
                datomic.entities(CustomerSchema.INSTANCE, "customer"));
    return orders.writeTo(datomic.upsert(OrderSchema.INSTANCE, "order"));
  }
}
