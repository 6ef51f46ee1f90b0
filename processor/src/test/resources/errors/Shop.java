package shop;

import dev.tenon.annotations.*;
import java.math.*;
import java.time.*;
import java.util.*;
import org.jspecify.annotations.Nullable;

/** What the cases in this folder work on. */
public class Shop {
  public enum Status { OPEN, IN_PROGRESS, DONE }
  public record Address(String city, @Nullable String zip) {}
  public record Line(String sku, BigDecimal price) {}
  public record Order(int id, String name, Status status, Integer discount, double total, LocalDate day,
      Address address, List<Line> lines) {}
  public record Customer(long id, String name, @Field("Mail") String email, Map<String, String> tags) {}
  public record Patch(@Nullable String name, @Nullable String total) {}

  public record Label(int id, String title) {}
  public record Rebate(int id, int discount) {}
  public record Total(Status status, double total) {}

  public static class Functions {
    public static int ageIn(int year, LocalDate born) { return year - born.getYear(); }
    public static String load(String name) throws java.io.IOException { return name; }
    public static String place(Address address) { return address.city(); }
    static String hidden(String text) { return text; }
  }
}
