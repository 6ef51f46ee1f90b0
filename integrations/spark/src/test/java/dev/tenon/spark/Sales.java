package dev.tenon.spark;

import dev.tenon.Rows;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Csv;
import jakarta.validation.constraints.Positive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Pipelines over records that are not {@code Serializable}. */
@Transforms(uses = Mishaps.class)
interface Sales {
  Csv<Sale> CSV = Csv.of(Sales_SaleSchema.INSTANCE);

  enum Region {
    NORTH,
    SOUTH,
    EAST,
    WEST
  }

  @Schema
  record Sale(@Key long id, Region region, int product, @Positive int amount, String note) {}

  @Schema
  record Total(Region region, long amount, long sales) {}

  record Product(int product, String name) {}

  record Named(long id, Optional<String> name) {}

  @Steps(
      """
      check amount != 13 warn "unlucky"
      aggregate by region { amount = sum(amount), sales = count() }
      """)
  Rows<Total> totals(Rows<Sale> sales);

  @Steps(
      """
      bring name from products on product
      sort by name desc, amount
      keep id, name
      """)
  Rows<Named> named(Rows<Sale> sales, Rows<Product> products);

  @Steps(
      """
      check amount != 13 warn "unlucky"
      check amount != 14 else "worse"
      filter id != $at || failOnce($marker)
      """)
  Rows<Sale> failingOnce(Rows<Sale> sales, long at, String marker);

  /** The mishap comes after two shuffles, whose output is then lost too. */
  @Steps(
      """
      check amount != 13 warn "unlucky"
      deduplicate by id keep first
      sort by amount
      filter id != $at || haltOnce($marker)
      aggregate by region { amount = sum(amount), sales = count() }
      """)
  Rows<Total> haltingOnce(Rows<Sale> sales, long at, String marker);

  static List<Sale> some(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new Sale(
                    i,
                    Region.values()[i % 7 % 4],
                    i % 300,
                    i % 97 + 1,
                    i % 5 == 0 ? "two\nlines, \"é\"" : "n" + i))
        .toList();
  }

  /** A file with quoted line ends, and two bad rows in each thousand. */
  static Path untidyFile(Path folder, int count) throws IOException {
    StringBuilder text = new StringBuilder("\uFEFFid,region,product,amount,note\r\n");
    for (Sale sale : some(count)) {
      String amount =
          sale.id() % 1000 == 500 ? "lots" : sale.id() % 1000 == 700 ? "-1" : "" + sale.amount();
      text.append(
          "%d,%s,%d,%s,\"%s\"\r\n"
              .formatted(
                  sale.id(),
                  sale.region(),
                  sale.product(),
                  amount,
                  sale.note().replace("\"", "\"\"")));
    }
    return Files.writeString(folder.resolve("sales.csv"), text);
  }
}
