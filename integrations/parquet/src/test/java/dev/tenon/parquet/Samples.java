package dev.tenon.parquet;

import dev.tenon.annotations.Schema;
import jakarta.validation.constraints.Digits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Records of every type that a column can have. */
final class Samples {
  private Samples() {}

  enum Colour {
    RED,
    GREEN
  }

  sealed interface Payment permits Card, Cash {}

  record Card(String number) implements Payment {}

  record Cash() implements Payment {}

  record Line(String sku, Optional<Integer> quantity) {}

  @Schema
  record Plain(
      boolean flag,
      byte tiny,
      short small,
      int whole,
      long large,
      float single,
      double real,
      char letter,
      String text,
      BigInteger huge,
      @Digits(integer = 7, fraction = 2) BigDecimal price,
      Colour colour,
      UUID id) {}

  @Schema
  record Times(
      LocalDate day,
      LocalTime time,
      LocalDateTime local,
      Instant instant,
      OffsetDateTime offset,
      Duration length) {}

  @Schema
  record Order(
      int id,
      Optional<Line> first,
      List<Line> lines,
      Set<String> tags,
      Map<String, List<Integer>> sizes,
      List<List<String>> grid,
      Payment payment) {}

  static final List<Plain> PLAIN =
      List.of(
          new Plain(
              true,
              Byte.MIN_VALUE,
              Short.MAX_VALUE,
              Integer.MIN_VALUE,
              Long.MAX_VALUE,
              1.5f,
              Double.NaN,
              'é',
              "Zoë 😀",
              BigInteger.TEN.pow(30).negate(),
              new BigDecimal("-1234567.89"),
              Colour.GREEN,
              new UUID(1, -2)),
          new Plain(
              false,
              (byte) 0,
              (short) 0,
              0,
              0,
              0,
              -0.0,
              'a',
              "",
              BigInteger.ZERO,
              new BigDecimal("0.00"),
              Colour.RED,
              new UUID(0, 0)));

  static final List<Times> TIMES =
      List.of(
          new Times(
              LocalDate.of(1500, 2, 28),
              LocalTime.of(23, 59, 59, 999_999_000),
              LocalDateTime.parse("1969-12-31T23:59:59.000001"),
              Instant.parse("2024-02-29T12:00:00.123456Z"),
              OffsetDateTime.parse("2024-01-01T10:00+05:30"),
              Duration.ofMillis(-1500)));

  static final List<Order> ORDERS =
      List.of(
          new Order(
              1,
              Optional.of(new Line("a", Optional.empty())),
              List.of(new Line("b", Optional.of(2)), new Line("c", Optional.empty())),
              Set.of("new"),
              Map.of("s", List.of(1, 2), "m", List.of()),
              List.of(List.of("x"), List.of()),
              new Card("4111")),
          new Order(2, Optional.empty(), List.of(), Set.of(), Map.of(), List.of(), new Cash()));
}
