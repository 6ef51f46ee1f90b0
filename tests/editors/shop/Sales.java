package shop;

import dev.tenon.Rows;
import dev.tenon.annotations.*;

@Transforms
interface Sales {
  @Steps("""
      filter year(day) == $year && city != "Oslo" && unit > 0
      aggregate by city { revenue = sum(price * units) }
      sort by revenue desc  // the best first
      """)
  Rows<Total> totals(Rows<Sale> sales, int year);
}
