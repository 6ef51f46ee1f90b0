package dev.tenon.benchmarks.mapping;

import java.util.ArrayList;
import java.util.List;

/**
 * The mapping by hand, trusting the input, with the usual loop over a list. Arguments go into
 * locals first: {@code new} allocates before it evaluates them, and the plain nested form took from
 * a third longer to twice as long.
 */
final class HandWritten {
  private HandWritten() {}

  static Invoice invoice(Order order) {
    long id = order.id();
    String reference = order.reference();
    Invoice.State state = state(order.status());
    Invoice.Payer payer = payer(order.customer());
    List<Invoice.Item> items = items(order.lines());
    return new Invoice(id, reference, state, payer, items);
  }

  private static Invoice.Payer payer(Order.Customer customer) {
    Invoice.Place place = place(customer.address());
    long id = customer.id();
    String name = customer.name();
    String email = customer.email();
    return new Invoice.Payer(id, name, email, place);
  }

  private static Invoice.Place place(Order.Address address) {
    String street = address.street();
    String city = address.city();
    String postcode = address.postcode();
    String country = address.country();
    return new Invoice.Place(street, city, postcode, country);
  }

  private static List<Invoice.Item> items(List<Order.Line> lines) {
    List<Invoice.Item> items = new ArrayList<>(lines.size());
    for (Order.Line line : lines) {
      String product = line.product();
      long quantity = line.quantity();
      double price = line.price();
      items.add(new Invoice.Item(product, quantity, price));
    }
    return items;
  }

  private static Invoice.State state(Order.Status status) {
    return switch (status) {
      case OPEN -> Invoice.State.OPEN;
      case PAID -> Invoice.State.PAID;
      case SHIPPED -> Invoice.State.SHIPPED;
      case CANCELLED -> Invoice.State.CANCELLED;
    };
  }
}
