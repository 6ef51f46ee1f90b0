package dev.tenon.avro;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;
import jakarta.validation.constraints.Digits;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.avro.generic.GenericRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Avro's own reader makes of the files. */
class WritingTest {
  @TempDir Path folder;

  enum Status {
    OPEN
  }

  sealed interface Payment {}

  record Card(String number) implements Payment {}

  record Cash() implements Payment {}

  @Schema(naming = Naming.SNAKE_CASE)
  record Order(
      UUID orderId,
      @Field("Net (EUR)") @Digits(integer = 6, fraction = 2) BigDecimal net,
      LocalDate day,
      LocalTime at,
      LocalDateTime local,
      Instant sent,
      Status status,
      Optional<Payment> payment,
      Optional<String> note,
      Map<Integer, List<String>> tags) {}

  @Test
  void valuesHaveTheirLogicalTypes() throws IOException {
    LocalDateTime time = LocalDateTime.parse("1969-12-31T23:59:59.000001");
    Order order =
        new Order(
            new UUID(1, 2),
            new BigDecimal("-12.50"),
            time.toLocalDate(),
            time.toLocalTime(),
            time,
            Instant.parse("1950-01-01T00:00:00.5Z"),
            Status.OPEN,
            Optional.of(new Card("42")),
            Optional.empty(),
            Map.of(7, List.of("a")));
    Path file = folder.resolve("out.avro");

    Rows.of(List.of(order)).writeTo(Avro.of(WritingTest_OrderSchema.INSTANCE).write(file));

    GenericRecord row = Generic.read(file).get(0);
    assertThat(List.of("order_id", "net", "day", "at", "local", "sent"))
        .map(row::get)
        .containsExactly(order.orderId, order.net, order.day, order.at, time, order.sent);
    assertThat(List.of("status", "payment", "note", "tags"))
        .map(name -> String.valueOf(row.get(name)))
        .containsExactly("OPEN", "{\"number\": \"42\"}", "null", "{7=[a]}");
    assertThat(row.getSchema().getField("net").schema().toString()).contains("\"precision\":8");
    assertThat(row.getSchema().getField("note").hasDefaultValue()).isTrue();
    assertThat(Avro.of(WritingTest_OrderSchema.INSTANCE).read(file).toList())
        .containsExactly(order);
  }

  @Schema
  record Price(String city, BigDecimal amount) {}

  private static final Avro<Price> PRICES = Avro.of(WritingTest_PriceSchema.INSTANCE);

  @Test
  void nothingIsRounded() throws IOException {
    Path file = folder.resolve("out.avro");
    List<Problem> problems = new ArrayList<>();
    List<Price> prices =
        List.of("1.50", "1.005", "1000").stream()
            .map(amount -> new Price("Oslo", new BigDecimal(amount)))
            .toList();

    Engine.local().onBadRow(problems::add).run(Rows.of(prices), PRICES.decimals(5, 2).write(file));

    assertThat(PRICES.read(file).toList()).containsExactly(prices.get(0));
    assertThat(problems)
        .extracting(each -> each.line() + " " + each.field() + " " + each.code())
        .containsExactly("2 amount does-not-fit", "3 amount does-not-fit");
  }

  @Test
  void partitionsLeaveTheirKeyOut() throws IOException {
    List<Price> prices =
        List.of(new Price("Lima", BigDecimal.ONE), new Price("Oslo", BigDecimal.TEN));
    Path out = folder.resolve("out");

    Rows.of(prices).writeTo(PRICES.partitionBy("city").write(out));

    assertThat(Generic.read(out.resolve("city=Oslo/part-00000.avro")).get(0).hasField("city"))
        .isFalse();
    assertThat(PRICES.read(out).toList()).isEqualTo(prices);
  }
}
