package dev.tenon.samples.revenue;

import dev.tenon.annotations.Children;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;
import jakarta.validation.constraints.Digits;
import java.math.BigDecimal;
import java.util.List;

/** A row of the table {@code orders}, with its rows in {@code amounts}. */
@Schema(naming = Naming.SNAKE_CASE)
public record Order(
    @Key int customerId,
    @Key int fiscalYear,
    @Key String number,
    String product,
    @Children(
            table = "amounts",
            foreignKey = {"customer_id", "fiscal_year", "number"})
        List<Amount> amounts) {
  /** What an order brought in one month. */
  public record Amount(@Key String period, @Digits(integer = 10, fraction = 2) BigDecimal amount) {}
}
