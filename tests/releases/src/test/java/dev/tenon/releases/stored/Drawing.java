package dev.tenon.releases.stored;

import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The containers, which only JSON and Parquet hold. */
@Schema
record Drawing(
    String city,
    List<Shape> shapes,
    List<Part> parts,
    List<List<Double>> grid,
    Set<String> tags,
    Map<String, Integer> counts,
    Map<Point, String> labels,
    Optional<List<Point>> path) {

  record Point(int x, int y) {}

  sealed interface Shape permits Circle, Box {}

  record Circle(Point centre, double radius) implements Shape {}

  record Box(Point corner, Optional<String> label) implements Shape {}

  /** Its field {@code type} moves JSON's mark of the record to another key. */
  sealed interface Part permits Bolt, Nut {}

  record Bolt(String type) implements Part {}

  record Nut(int size) implements Part {}

  /** Only JSON holds a record inside itself, and a decimal's scale beside it. */
  @Schema
  record Tree(String label, BigDecimal weight, List<Tree> children) {}

  static List<Drawing> all() {
    Point point = new Point(1, -2);
    return List.of(
        new Drawing(
            "Oslo",
            List.of(new Circle(point, 2.5), new Box(point, Optional.empty())),
            List.of(new Bolt("hex"), new Nut(8)),
            List.of(List.of(Double.NaN, -0.0, Double.MIN_VALUE), List.of()),
            Set.of("red", ""),
            Map.of("a b", 1, "", 2),
            Map.of(point, "here"),
            Optional.of(List.of())),
        new Drawing(
            "", List.of(), List.of(), List.of(), Set.of(), Map.of(), Map.of(), Optional.empty()));
  }

  static List<Tree> trees() {
    Tree leaf = new Tree("Oslo", new BigDecimal("1.500"), List.of());
    Tree branch = new Tree("Norway", BigDecimal.ZERO, List.of(leaf, leaf));
    return List.of(new Tree("Europe", new BigDecimal("10.0"), List.of(branch)));
  }
}
