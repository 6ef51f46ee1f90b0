package dev.tenon.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.BadDataException;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Constraints hold on what is read, mapped and written. */
class ValidationTest {
  record Line(@NotBlank String product, @Positive BigDecimal price) {}

  @Schema
  record Order(@Email String buyer, LocalDate placed, LocalDate due, @NotEmpty List<Line> lines) {
    @AssertTrue(message = "must be due after it was placed")
    boolean isInOrder() {
      return due.isAfter(placed);
    }
  }

  @Schema(skipUnused = true)
  record Stock(
      @Size(min = 2, max = 4, message = "needs {min} to {max} letters") String code,
      @Positive int units,
      int shelf) {}

  record Total(@Max(10) long units) {}

  @Transforms
  interface Stocks {
    @Steps("aggregate { units = sum(units) }")
    Rows<Total> total(Rows<Stock> stock);

    Total one(Stock stock);
  }

  private static final Stocks STOCKS = new ValidationTest_StocksImpl();
  private static final LocalDate DAY = LocalDate.of(2024, 5, 1);

  private static InputStream text(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private static Rows<Stock> stock(String rows) {
    return Csv.of(ValidationTest_StockSchema.INSTANCE).read(text("code,units,shelf\n" + rows));
  }

  @Test
  void validateListsEveryProblemWithItsPath() {
    Line good = new Line("tea", BigDecimal.ONE);
    Order order =
        new Order("nobody", DAY, DAY, List.of(good, good, new Line(" ", new BigDecimal("-1.50"))));

    assertThat(ValidationTest_OrderSchema.INSTANCE.validate(order))
        .map(Problem::toString)
        .containsExactly(
            "[email] buyer: must be an email address, but is \"nobody\"",
            "[not-blank] lines[2].product: must not be blank",
            "[positive] lines[2].price: must be more than 0, but is -1.50",
            "[assert-true] inOrder: must be due after it was placed");
  }

  @Test
  void aMethodIsNotAskedAboutARecordThatLacksValues() {
    assertThat(
            ValidationTest_OrderSchema.INSTANCE.validate(new Order("a@b.c", DAY, null, List.of())))
        .map(Problem::field)
        .containsExactly("due", "lines");
  }

  @Test
  void aFileGivesOneReportInLineOrder() {
    BadDataException failure =
        catchThrowableOfType(
            BadDataException.class, () -> stock("a,0,1\nok,1,1\nok,x,1\n").toList());

    assertThat(failure)
        .hasMessage(
            """
        3 problems:
          stream:2: [size] code: needs 2 to 4 letters
          stream:2: [positive] units: must be more than 0, but is 0
          stream:4: [bad-value] units: "x" in column "units" is not a number""");
    assertThat(Json.report(failure))
        .startsWith(
            """
        {"count":3,"problems":[{"code":"size","source":"stream","line":2,"field":"code","value":"a","message":"needs 2 to 4 letters"},""");
  }

  @Test
  void jsonIsCheckedAtAnyDepth() {
    String json =
        """
        {"buyer":"a@b.c","placed":"2024-05-01","due":"2024-06-01","lines":[{"product":"tea","price":0}]}""";

    assertThatThrownBy(
            () -> Json.lines(ValidationTest_OrderSchema.INSTANCE).read(text("\n" + json)).toList())
        .hasMessage("stream:2: [positive] lines[0].price: must be more than 0, but is 0");
  }

  @Test
  void aConstrainedColumnIsCheckedThoughNoStepReadsIt() {
    List<Problem> problems = new ArrayList<>();

    List<Total> totals =
        Engine.local()
            .onBadRow(problems::add)
            .toList(STOCKS.total(stock("a,1,1\nok,2,never parsed\nok,-4,1\n")));

    assertThat(totals).containsExactly(new Total(2));
    assertThat(problems)
        .map(Problem::line, Problem::code)
        .containsExactly(tuple(2L, "size"), tuple(4L, "positive"));
  }

  @Test
  void inputsAndResultsAreChecked() {
    assertThat(STOCKS.one(new Stock("ok", 10, 1))).isEqualTo(new Total(10));
    assertThatThrownBy(() -> STOCKS.one(new Stock("ok", 0, 1)))
        .hasMessage("[positive] units: must be more than 0, but is 0");
    assertThatThrownBy(() -> STOCKS.one(new Stock("ok", 11, 1)))
        .hasMessage("[max] units: must be at most 10, but is 11");
    assertThatThrownBy(() -> STOCKS.total(stock("ok,6,1\nok,6,1\n")).toList())
        .hasMessage(
            "the group of all rows in stream, from line 2 on: [max] units: must be at most 10, but is 12");
  }
}
