import dev.tenon.Rows;
import dev.tenon.annotations.DeriveResult;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;

@Transforms
interface Sales {
  @DeriveResult
  @Steps("""
      filter year(day) == $year
      aggregate by place { revenue = sum(price * units) }
      sort by revenue desc
      """)
  Rows<Total> totals(Rows<Sale> sales, int year);
}
