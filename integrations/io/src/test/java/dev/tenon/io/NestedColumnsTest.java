package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.Problem;
import dev.tenon.annotations.Schema;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NestedColumnsTest {
  private static final Csv<Shop> SHOPS = Csv.of(NestedColumnsTest_ShopSchema.INSTANCE);

  record Spot(double lat, double lon) {
    Spot {
      if (Math.abs(lat) > 90) {
        throw new IllegalArgumentException("off the globe");
      }
    }
  }

  record Address(String city, Optional<Spot> spot) {}

  @Schema
  record Shop(int id, Address address) {}

  @Schema
  record Tagged(int id, List<String> tags) {}

  @Schema
  record Chain(int id, Optional<Chain> next) {}

  private static final Shop PLACED =
      new Shop(1, new Address("Oslo", Optional.of(new Spot(59.9, 10.7))));
  private static final Shop UNPLACED = new Shop(2, new Address("Bern", Optional.empty()));

  @Test
  void nestedRecordsBecomeDottedColumns() {
    assertThat(written(List.of(PLACED, UNPLACED), SHOPS::write))
        .isEqualTo(
            "id,address.city,address.spot.lat,address.spot.lon\n1,Oslo,59.9,10.7\n2,Bern,,\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,address.city,address.spot.lat,address.spot.lon",
        "id,address_city,address_spot_lat,address_spot_lon",
        "ID,Address City,Address Spot Lat,addressSpotLon"
      })
  void theyAreReadBackHoweverSpelt(String header) {
    assertThat(SHOPS.read(utf8(header + "\n1,Oslo,59.9,10.7\n2,Bern,,")).toList())
        .containsExactly(PLACED, UNPLACED);
  }

  @Test
  void anOptionalRecordHasAllItsColumnsOrNone() {
    assertThat(SHOPS.read(utf8("id,address.city\n2,Bern")).toList()).containsExactly(UNPLACED);
    assertThatThrownBy(SHOPS.read(utf8("id,address.city,address.spot.lat"))::toList)
        .hasMessageContaining("no column for \"address.spot.lon\"");
  }

  @Test
  void problemsHaveTheirPaths() {
    String text =
        "id,address_city,address_spot_lat,address_spot_lon\nx,Oslo,59.9,\n1,Oslo,100,0\n2,Bern,,";
    Outcome<Shop> read = Outcome.of(SHOPS.read(utf8(text)));

    assertThat(read.rows()).containsExactly(UNPLACED);
    assertThat(read.problems())
        .extracting(Problem::line, Problem::field)
        .containsExactly(tuple(2L, "id"), tuple(2L, "address.spot.lon"), tuple(3L, "address.spot"));
  }

  @Test
  void whatHasNoFixedColumnsIsRefused() {
    assertThatThrownBy(() -> Csv.of(NestedColumnsTest_TaggedSchema.INSTANCE))
        .hasMessageContainingAll("`tags` is a list", "Json");
    assertThatThrownBy(() -> Csv.of(NestedColumnsTest_ChainSchema.INSTANCE))
        .hasMessageContaining("`next` is a record that holds itself");
  }
}
