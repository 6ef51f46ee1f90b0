package shop;

import java.math.BigDecimal;
import java.time.LocalDate;

public record Sale(String city, LocalDate day, BigDecimal price, int units) {
  boolean isFree() {
    return price.signum() == 0;
  }
}
