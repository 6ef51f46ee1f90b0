package dev.tenon.parquet;

import static dev.tenon.parquet.DuckDb.sql;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rows that find their groups by dictionary codes give DuckDB's answers. */
class DictionaryKeysTest {
  /**
   * Each row group gives its towns other codes. In the third, the towns are too many for a
   * dictionary, and only in the second are any streets absent.
   */
  private static final String VISITS =
      """
      select i::int id,
        'town ' || case when i // 10240 = 2 then i else (i * 7 + i // 10240) % 41 end town,
        case when i // 10240 <> 1 or i % 3 > 0 then 'street ' || i % 23 end street,
        case when i % 5 = 0 then 'LARGE' else 'SMALL' end size,
        date '2020-01-01' + (i % 13)::int as day,
        (i % 4)::int guests
      from range(51200) t(i)""";

  enum Size {
    SMALL,
    LARGE
  }

  @Schema(skipUnused = true)
  record Visit(
      int id, String town, Optional<String> street, Size size, LocalDate day, int guests) {}

  record Line(String text) {}

  @Transforms
  interface Queries {
    @Steps(
        """
        aggregate by town { n = count() }
        add text = town + "|" + toText(n); keep text
        """)
    Rows<Line> byTown(Rows<Visit> visits);

    @Steps(
        """
        filter guests > 0
        aggregate by street, size, day { n = sum(guests) }
        add text = (street ?? "-") + "|" + toText(size) + "|" + toText(day) + "|" + toText(n)
        keep text
        """)
    Rows<Line> bySeveral(Rows<Visit> visits);

    @Steps(
        """
        aggregate by town { letters = sum(length(town)) }
        add text = town + "|" + toText(letters); keep text
        """)
    Rows<Line> withKeyAsValue(Rows<Visit> visits);

    @Steps(
        """
        check id > 45 && id % 1000 > 0 else "left out"
        aggregate by town { id = min(id) }
        add text = town + "|" + toText(id); keep text
        """)
    Rows<Line> afterBadRows(Rows<Visit> visits);

    @Steps("top 1 by id desc per town; add text = town + \"|\" + toText(id); keep text")
    Rows<Line> lastPerTown(Rows<Visit> visits);
  }

  private static final Queries QUERIES = new DictionaryKeysTest_QueriesImpl();

  @TempDir static Path folder;

  @BeforeAll
  static void write() throws SQLException {
    sql(
        "copy (%s) to '%s' (format parquet, row_group_size 10240)"
            .formatted(VISITS, folder.resolve("visits")));
  }

  /** Gives the problems, which are the same on every engine. */
  private static List<Problem> check(
      Function<Rows<Visit>, Rows<Line>> query, String cells, String rest) throws SQLException {
    List<String> expected =
        sql(
            "select concat_ws('|', %s) from (%s) %s order by min(id)"
                .formatted(cells, VISITS, rest));
    Rows<Visit> visits =
        Parquet.of(DictionaryKeysTest_VisitSchema.INSTANCE).read(folder.resolve("visits"));
    List<List<Problem>> all = new ArrayList<>();
    for (Engine engine :
        List.of(
            Engine.local().threads(1),
            Engine.local().threads(3),
            Engine.local().threads(2).memory(1))) {
      List<Problem> problems = new ArrayList<>();
      assertThat(engine.onBadRow(problems::add).toList(query.apply(visits)))
          .map(Line::text)
          .isEqualTo(expected);
      all.add(problems);
    }
    assertThat(all).containsOnly(all.get(0));
    return all.get(0);
  }

  @Test
  void aTextKeepsItsGroupFromOneDictionaryToTheNext() throws SQLException {
    assertThat(check(QUERIES::byTown, "town, count(*)", "group by town")).isEmpty();
  }

  @Test
  void severalColumnsMakeOneCode() throws SQLException {
    String cells = "coalesce(street, '-'), size, day, sum(guests)";
    assertThat(check(QUERIES::bySeveral, cells, "where guests > 0 group by street, size, day"))
        .isEmpty();
  }

  @Test
  void aKeyThatIsAlsoComputedWithIsLoadedForEveryRow() throws SQLException {
    assertThat(check(QUERIES::withKeyAsValue, "town, sum(length(town))", "group by town"))
        .isEmpty();
    assertThat(check(QUERIES::lastPerTown, "town, max(id)", "group by town")).isEmpty();
  }

  @Test
  void aBadRowMakesNoGroupForItsCode() throws SQLException {
    String rest = "where id > 45 and id % 1000 > 0 group by town";
    assertThat(check(QUERIES::afterBadRows, "town, min(id)", rest)).hasSize(46 + 51);
  }
}
