package dev.tenon.benchmarks.mapping;

import java.util.List;

/** The record that is mapped to. It shares no type with {@link Order}, and widens two numbers. */
public record Invoice(long id, String reference, State status, Payer customer, List<Item> lines) {

  /** Who pays. */
  public record Payer(long id, String name, String email, Place address) {}

  /** Where it is sent. */
  public record Place(String street, String city, String postcode, String country) {}

  /** One product that is charged for. */
  public record Item(String product, long quantity, double price) {}

  /** The constants of {@link Order.Status}, in another order. */
  public enum State {
    CANCELLED,
    OPEN,
    PAID,
    SHIPPED
  }
}
