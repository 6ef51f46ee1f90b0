package dev.tenon.jdbc;

import dev.tenon.annotations.Children;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;
import java.util.List;
import java.util.stream.Stream;

@Schema(naming = Naming.SNAKE_CASE)
record Order(
    @Key int id,
    String note,
    @Children(table = "lines", foreignKey = "order_id", orderColumn = "place") List<Line> lines) {
  record Line(
      @Key String product,
      @Children(
              table = "tags",
              foreignKey = {"order_id", "product"})
          List<String> tags) {}

  static Order of(int id, String... products) {
    return new Order(
        id,
        "note",
        Stream.of(products)
            .map(product -> new Line(product, List.of(product + "1", product + "2")))
            .toList());
  }
}
