package dev.tenon.samples.revenue;

import dev.tenon.Rows;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;

/** Makes the workbook's rows into orders. */
@Transforms
public interface Revenue {
  @Steps(
      """
      unique by taxId, year, number
      bring id -> customerId from customers on taxId
      check customerId != null else "no customer has the tax number " + taxId
      require customerId
      rename year -> fiscalYear
      nest january, february, march under months
      fuse amounts = list([months])
      within amounts { unpivot * into period, amount }
      """)
  Rows<Order> orders(Rows<SheetRow> rows, Rows<Customer> customers);
}
