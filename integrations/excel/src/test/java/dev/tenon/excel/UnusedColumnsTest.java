package dev.tenon.excel;

import static dev.tenon.excel.Book.number;
import static dev.tenon.excel.Book.row;
import static dev.tenon.excel.Book.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import org.junit.jupiter.api.Test;

class UnusedColumnsTest {
  @Schema(skipUnused = true)
  record Sale(double margin, String city, int units) {}

  record Total(String city, long units) {}

  @Transforms
  interface Sales {
    @Steps("aggregate by city { units = sum(units) }")
    Rows<Total> totals(Rows<Sale> sales);
  }

  @Test
  void anErrorInAColumnThatNoStepReadsDoesNoHarm() {
    Book book =
        Book.of(
            row(1, text("margin"), text("city"), text("units")),
            row(2, "<c t='e'><v>#DIV/0!</v></c>", text("Oslo"), number(2)),
            row(3, number(0.5), text("Oslo"), number(3)));
    Rows<Sale> sales = Excel.of(UnusedColumnsTest_SaleSchema.INSTANCE).read(book.open());

    assertThat(new UnusedColumnsTest_SalesImpl().totals(sales).toList())
        .containsExactly(new Total("Oslo", 5));
  }
}
