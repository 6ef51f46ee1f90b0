package dev.tenon.mongodb;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.client.model.Filters;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FindTest {
  @RegisterExtension final Server server = Server.lone();

  private final List<Problem> problems = new ArrayList<>();

  private <T> List<T> read(Rows<T> rows) {
    return Engine.local().onBadRow(problems::add).onWarning(problems::add).toList(rows);
  }

  @Schema
  record Sale(String id, BigDecimal unitPrice, long units, LocalDate day, Instant seen) {}

  @Test
  void bsonTypesBindByName() {
    server.store(
        "sales",
        """
        {_id: ObjectId('5bd761dcae323e45a93ccfe8'), unit_price: NumberDecimal('40.10'), units: 2.0,
         day: ISODate('2015-03-23T00:00:00Z'), Seen: ISODate('2015-03-23T21:06:49.506Z'), more: /x/}
        """,
        "{_id: 'other', units: 0}");

    assertThat(
            Mongo.on(server.database)
                .find(FindTest_SaleSchema.INSTANCE, "sales", Filters.gt("units", 1))
                .toList())
        .containsExactly(
            new Sale(
                "5bd761dcae323e45a93ccfe8",
                new BigDecimal("40.10"),
                2,
                LocalDate.of(2015, 3, 23),
                Instant.parse("2015-03-23T21:06:49.506Z")));
  }

  record Award(int year) {}

  @Schema
  record Film(String title, List<Award> awards) {}

  @Test
  void aDocumentThatDoesNotFitIsABadRowWithItsId() {
    server.store(
        "films",
        "{_id: 1, title: 'Ran', awards: [{year: 1986}, {year: '1987'}]}",
        "{_id: 2, title: 'Heat', awards: [{year: 1995}, {year: '1996è'}]}",
        "{_id: 3, awards: {year: 1}}",
        "{_id: 4, title: /x/, awards: []}");

    assertThat(read(server.mongo().find(FindTest_FilmSchema.INSTANCE, "films")))
        .containsExactly(new Film("Ran", List.of(new Award(1986), new Award(1987))));
    assertThat(problems)
        .extracting(each -> each.line() + " " + each.field() + " " + each.code())
        .containsExactly(
            "2 awards[1].year bad-value",
            "3 title missing-value",
            "3 awards bad-value",
            "4 title bad-value");
    assertThat(problems.get(0).toString()).contains(".films:2", "{\"_id\": 2}");
  }

  @Schema(skipUnused = true)
  record Wide(int units, String note) {}

  record Units(int units) {}

  @Transforms
  interface Firsts {
    @Steps("keep units\ntake 3")
    Rows<Units> of(Rows<Wide> rows);
  }

  @Test
  void itAsksOnlyForTheNeededFields() {
    server.store(
        "wide",
        IntStream.range(0, 10)
            .mapToObj(i -> "{_id: %d, units: %d, note: 'n'}".formatted(i, i))
            .toArray(String[]::new));

    assertThat(
            new FindTest_FirstsImpl()
                .of(server.mongo().find(FindTest_WideSchema.INSTANCE, "wide"))
                .toList())
        .containsExactly(new Units(0), new Units(1), new Units(2));
    assertThat(server.sent("find").get(0).getDocument("projection"))
        .containsKey("units")
        .doesNotContainKey("note");
  }

  @Test
  void aMisspeltCollectionIsAWarning() {
    assertThat(read(server.mongo().find(FindTest_FilmSchema.INSTANCE, "flims"))).isEmpty();
    assertThat(problems).singleElement().asString().contains("flims", "no such collection");
  }
}
