import dev.tenon.Rows;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import java.nio.file.Path;

class Main {
  public static void main(String[] arguments) {
    Rows<Sale> sales = Csv.of(SaleSchema.INSTANCE).read(Path.of("sales.csv"));
    for (Total total : new SalesImpl().totals(sales, 2025).toList()) {
      System.out.println(Json.lines(TotalSchema.INSTANCE).format(total));
    }
  }
}
