package dev.tenon.releases.stored;

import dev.tenon.annotations.Children;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Three tables: orders, their lines in order, and each line's tags. */
@Schema(naming = Naming.SNAKE_CASE)
record Order(
    @Key int season,
    @Key String code,
    @Children(
            table = "order_lines",
            foreignKey = {"season", "code"},
            orderColumn = "place")
        List<Line> lines) {

  record Line(
      @Key String product,
      BigDecimal price,
      @Children(
              table = "order_tags",
              foreignKey = {"season", "code", "product"},
              orderColumn = "place")
          List<String> tags) {}

  /** A row of the three tables joined, as a query does not fill children. */
  @Schema
  record Joined(
      int season,
      String code,
      Integer linePlace,
      Optional<String> product,
      Optional<BigDecimal> price,
      Integer tagPlace,
      Optional<String> tag) {}

  static final String JOIN =
      """
      SELECT o.season, o.code, l.place AS line_place, l.product, l.price, t.place AS tag_place, t.value AS tag
      FROM orders o
      LEFT JOIN order_lines l ON l.season = o.season AND l.code = o.code
      LEFT JOIN order_tags t ON t.season = l.season AND t.code = l.code AND t.product = l.product
      ORDER BY o.season, l.place, t.place
      """;

  static List<Order> all() {
    return List.of(
        new Order(
            2024,
            "A-1",
            List.of(
                new Line("tea", new BigDecimal("4.25"), List.of("green", "Oslo")),
                new Line("mug", new BigDecimal("12.5"), List.of()))),
        new Order(2025, "A-1", List.of()));
  }

  static List<Joined> joined() {
    Optional<String> tea = Optional.of("tea");
    Optional<BigDecimal> price = Optional.of(new BigDecimal("4.25"));
    return List.of(
        new Joined(2024, "A-1", 0, tea, price, 0, Optional.of("green")),
        new Joined(2024, "A-1", 0, tea, price, 1, Optional.of("Oslo")),
        new Joined(
            2024,
            "A-1",
            1,
            Optional.of("mug"),
            Optional.of(new BigDecimal("12.5")),
            null,
            Optional.empty()),
        new Joined(2025, "A-1", null, Optional.empty(), Optional.empty(), null, Optional.empty()));
  }
}
