package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.time.LocalDate;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class UnusedColumnsTest {
  record Place(String city, int floor) {}

  @Schema(skipUnused = true)
  record Sale(LocalDate day, Place place, int units, Optional<Place> origin) {}

  record Total(String city, long units) {}

  @Transforms
  interface Sales {
    @Steps("aggregate by place.city { units = sum(units) }")
    Rows<Total> totals(Rows<Sale> sales);
  }

  @Test
  void onlyWhatTheStepsReadIsParsed() {
    String text =
        """
        day,place.city,place.floor,units,origin.city,origin.floor
        some day,Oslo,1,2,Bern,cellar
        2021-03-04,Oslo,1,many,,
        2021-03-04,Oslo,1,40
        2021-03-04,Oslo,2,3,,
        """;
    Rows<Sale> sales = Csv.of(UnusedColumnsTest_SaleSchema.INSTANCE).read(utf8(text));
    Outcome<Total> read = Outcome.of(new UnusedColumnsTest_SalesImpl().totals(sales));

    assertThat(read.rows()).containsExactly(new Total("Oslo", 5));
    assertThat(read.problems())
        .extracting(Problem::line, Problem::code)
        .containsExactly(tuple(3L, "bad-value"), tuple(4L, "short-row"));
  }
}
