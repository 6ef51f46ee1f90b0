package dev.tenon.benchmarks.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** The record that is mapped from: three levels, a list, an enum, and fields that are dropped. */
public record Order(
    long id, String reference, Status status, Customer customer, List<Line> lines, String channel) {

  /** Who ordered. */
  public record Customer(int id, String name, String email, Address address) {}

  /** Where it goes. */
  public record Address(String street, String city, String postcode, String country) {}

  /** One product of an order. */
  public record Line(String product, int quantity, double price, String warehouse) {}

  /** How far an order has come. */
  public enum Status {
    OPEN,
    PAID,
    SHIPPED,
    CANCELLED
  }

  /** An order with one to five lines. */
  static Order random(RandomGenerator random) {
    Address address =
        new Address(
            word("street", random),
            word("city", random),
            word("postcode", random),
            word("country", random));
    List<Line> lines = new ArrayList<>();
    for (int left = random.nextInt(1, 6); left > 0; left--) {
      lines.add(
          new Line(
              word("product", random),
              random.nextInt(1, 20),
              random.nextDouble(100),
              word("warehouse", random)));
    }
    return new Order(
        random.nextLong(),
        word("reference", random),
        Status.values()[random.nextInt(Status.values().length)],
        new Customer(random.nextInt(), word("name", random), word("email", random), address),
        lines,
        word("channel", random));
  }

  private static String word(String stem, RandomGenerator random) {
    return stem + random.nextInt(10_000);
  }
}
