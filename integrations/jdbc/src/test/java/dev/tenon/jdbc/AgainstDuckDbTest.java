package dev.tenon.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Joins, frames and time functions give what DuckDB does, on seeded random tables. */
class AgainstDuckDbTest {
  @Schema
  record Event(int id, @Nullable Integer k, LocalDateTime t, @Nullable Integer v) {}

  @Schema
  record Span(int ref, @Nullable Integer k, LocalDateTime since, @Nullable LocalDateTime until) {}

  @Schema
  record Answer(@Nullable Integer id, @Nullable String x) {}

  @Transforms
  interface Queries {
    @Steps("semi join spans on k where t >= since && t < until; add x = 'in'")
    Rows<Answer> semi(Rows<Event> events, Rows<Span> spans);

    @Steps("anti join spans on v == ref, k; add x = 'out'")
    Rows<Answer> anti(Rows<Event> events, Rows<Span> spans);

    @Steps("take 9; cross join spans as s; add x = toText(s.ref)")
    Rows<Answer> cross(Rows<Event> events, Rows<Span> spans);

    @Steps(
        "left join spans on k where t >= since && t < until && v != null && ref % 3 != v % 3; add x = toText(ref)")
    Rows<Answer> left(Rows<Event> events, Rows<Span> spans);

    @Steps(
        "full join spans as s where s.since <= plusHours(t, 30) && s.until > t; add x = toText(s.ref)")
    Rows<Answer> full(Rows<Event> events, Rows<Span> spans);

    @Steps(
        """
        bring since -> a from spans on k asof t >= since
        bring since -> b from spans on k asof t > since
        bring since -> c from spans asof t <= since
        bring since -> d from spans asof t < since
        add x = joinText([toText(secondsBetween(t, a)), toText(secondsBetween(t, b)), toText(secondsBetween(t, c)), toText(secondsBetween(t, d))], " ")
        """)
    Rows<Answer> asOf(Rows<Event> events, Rows<Span> spans);

    @Steps(
        """
        window by k sort by t, id over 3 rows { a = sum(v), b = min(v), c = median(v), d = countDistinct(v), e = concat(toText(v), "+") }
        add x = joinText([toText(a), toText(b), toText(c), toText(d), e], " ")
        """)
    Rows<Answer> fewRows(Rows<Event> events, Rows<Span> spans);

    @Steps(
        """
        window sort by t, id over 2100 rows, 40 rows ahead { a = sum(v), b = max(id), c = median(id), d = countDistinct(div(id, 2)), e = first(id) }
        add x = joinText([toText(a), toText(b), toText(c), toText(d), toText(e)], " ")
        """)
    Rows<Answer> manyRows(Rows<Event> events, Rows<Span> spans);

    @Steps(
        """
        window by k sort by t over 7 days { a = sum(v), b = count(), c = median(v) }
        window sort by t over 36 hours ahead { d = count(), e = min(id) }
        add x = joinText([toText(a), toText(b), toText(c), toText(d), toText(e)], " ")
        """)
    Rows<Answer> inTime(Rows<Event> events, Rows<Span> spans);

    @Steps("window by k sort by t, id { v = last(v) }; add x = toText(v)")
    Rows<Answer> filled(Rows<Event> events, Rows<Span> spans);

    @Steps(
        """
        aggregate by k, month = truncate(t, "month") { id = first(id sort by t desc, id), x = concat(toText(v) sort by v desc, id) }
        """)
    Rows<Answer> monthly(Rows<Event> events, Rows<Span> spans);

    @Steps(
        """
        add x = joinText([toText(quarter(t)), toText(isoWeek(t)), toText(second(t)), text(truncate(t, "year")),
            text(truncate(t, "quarter")), text(truncate(t, "week")), text(truncate(t, "day")), text(truncate(t, "hour")),
            text(truncate(t, "minute")), text(plusYears(t, 1)), text(plusMonths(t, id % 30 - 15)), text(plusHours(t, id)),
            text(plusMinutes(t, -id)), text(plusSeconds(t, id)), text(inZone(atZone(t, "UTC"), "Europe/Berlin")),
            toText(epochMillis(atZone(truncate(t, "day"), "America/New_York")))], " ")
        """)
    Rows<Answer> times(Rows<Event> events, Rows<Span> spans);

    static String text(LocalDateTime time) {
      return Long.toString(time.toEpochSecond(ZoneOffset.UTC));
    }
  }

  private static final Queries QUERIES = new AgainstDuckDbTest_QueriesImpl();

  private static Arguments query(
      String name, BiFunction<Rows<Event>, Rows<Span>, Rows<Answer>> steps, String sql) {
    return arguments(name, steps, sql);
  }

  static Stream<Arguments> queries() {
    String seconds =
        Stream.of(
                "date_trunc('year', t)",
                "date_trunc('quarter', t)",
                "date_trunc('week', t)",
                "date_trunc('day', t)",
                "date_trunc('hour', t)",
                "date_trunc('minute', t)",
                "t + to_years(1)",
                "t + to_months(id % 30 - 15)",
                "t + to_hours(id)",
                "t - to_minutes(id)",
                "t + to_seconds(id)",
                "timezone('Europe/Berlin', timezone('UTC', t))")
            .map(time -> "epoch(" + time + ")::BIGINT")
            .collect(Collectors.joining(", "));
    return Stream.of(
        query(
            "semi",
            QUERIES::semi,
            "SELECT id, 'in' x FROM events e SEMI JOIN spans s ON e.k = s.k AND t >= since AND t < until"),
        query(
            "anti",
            QUERIES::anti,
            "SELECT id, 'out' x FROM events e ANTI JOIN spans s ON v = ref AND e.k = s.k"),
        query("cross", QUERIES::cross, "SELECT id, ref::TEXT x FROM events, spans WHERE id < 9"),
        query(
            "left",
            QUERIES::left,
            "SELECT id, ref::TEXT x FROM events e LEFT JOIN spans s ON e.k = s.k AND t >= since AND t < until AND ref % 3 != v % 3"),
        query(
            "full",
            QUERIES::full,
            "SELECT id, ref::TEXT x FROM events FULL JOIN spans ON since <= t + INTERVAL 30 HOURS AND until > t"),
        query(
            "asof",
            QUERIES::asOf,
            """
            SELECT id, concat_ws(' ', date_diff('second', t, a.since), date_diff('second', t, b.since),
              date_diff('second', t, c.since), date_diff('second', t, d.since)) x
            FROM events e ASOF LEFT JOIN spans a ON e.k = a.k AND t >= a.since ASOF LEFT JOIN spans b ON e.k = b.k AND t > b.since
              ASOF LEFT JOIN spans c ON t <= c.since ASOF LEFT JOIN spans d ON t < d.since
            """),
        query(
            "few rows",
            QUERIES::fewRows,
            """
            SELECT id, concat_ws(' ', coalesce(sum(v) OVER w, 0), min(v) OVER w, median(v) OVER w, count(DISTINCT v) OVER w,
              string_agg(v::TEXT, '+') OVER w) x
            FROM events WINDOW w AS (PARTITION BY k ORDER BY t, id ROWS 2 PRECEDING)
            """),
        query(
            "many rows",
            QUERIES::manyRows,
            """
            SELECT id, concat_ws(' ', sum(v) OVER w, max(id) OVER w, median(id) OVER w, count(DISTINCT id // 2) OVER w,
              first_value(id) OVER w) x
            FROM events WINDOW w AS (ORDER BY t, id ROWS BETWEEN 2099 PRECEDING AND 39 FOLLOWING)
            """),
        query(
            "in time",
            QUERIES::inTime,
            """
            SELECT id, concat_ws(' ', coalesce(sum(v) OVER w, 0), count(*) OVER w, median(v) OVER w, count(*) OVER u, min(id) OVER u) x
            FROM events WINDOW w AS (PARTITION BY k ORDER BY t RANGE INTERVAL 604799 SECONDS PRECEDING),
              u AS (ORDER BY t RANGE BETWEEN CURRENT ROW AND INTERVAL 129599 SECONDS FOLLOWING)
            """),
        query(
            "filled",
            QUERIES::filled,
            "SELECT id, (last_value(v IGNORE NULLS) OVER (PARTITION BY k ORDER BY t, id))::TEXT x FROM events"),
        query(
            "monthly",
            QUERIES::monthly,
            "SELECT first(id ORDER BY t DESC, id) id, string_agg(v::TEXT, '' ORDER BY v DESC) x FROM events GROUP BY k, date_trunc('month', t)"),
        query(
            "times",
            QUERIES::times,
            "SELECT id, concat_ws(' ', quarter(t), week(t), second(t), "
                + seconds
                + ", epoch_ms(timezone('America/New_York', date_trunc('day', t)))) x FROM events"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("queries")
  void theAnswersAgree(
      String name,
      BiFunction<Rows<Event>, Rows<Span>, Rows<Answer>> steps,
      String sql,
      @TempDir Path folder)
      throws SQLException {
    Random random = new Random(name.hashCode());
    List<Event> events =
        IntStream.range(0, 5000)
            .mapToObj(id -> new Event(id, orAbsent(random, 4), time(random), orAbsent(random, 60)))
            .toList();
    List<Span> spans = IntStream.range(0, 400).mapToObj(ref -> span(ref, random)).toList();
    List<Answer> expected;
    try (Database db = Database.of(Database.Kind.DUCKDB, folder);
        Connection connection = db.connect()) {
      db.run(
          "CREATE TABLE events AS SELECT * FROM "
              + values(events, each -> Stream.of(each.id, each.k, each.t, each.v))
              + " e(id, k, t, v)",
          "CREATE TABLE spans AS SELECT * FROM "
              + values(spans, each -> Stream.of(each.ref, each.k, each.since, each.until))
              + " s(ref, k, since, until)");
      expected =
          sorted(Jdbc.on(connection).query(AgainstDuckDbTest_AnswerSchema.INSTANCE, sql).toList());
    }

    Rows<Answer> answers = steps.apply(Rows.of(events), Rows.of(spans));

    assertThat(expected).hasSizeGreaterThan(50);
    assertThat(sorted(answers.toList())).isEqualTo(expected);
    assertThat(sorted(Engine.local().threads(3).memory(20_000).toList(answers)))
        .isEqualTo(expected);
  }

  private static <T> String values(List<T> rows, Function<T, Stream<Object>> cells) {
    return rows.stream()
        .map(
            row ->
                cells
                    .apply(row)
                    .map(
                        cell ->
                            cell instanceof LocalDateTime time
                                ? "TIMESTAMP '"
                                    + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time)
                                    + "'"
                                : String.valueOf(cell))
                    .collect(Collectors.joining(", ", "(", ")")))
        .collect(Collectors.joining(", ", "(VALUES ", ")"));
  }

  private static List<Answer> sorted(List<Answer> answers) {
    return answers.stream().sorted(Comparator.comparing(Answer::toString)).toList();
  }

  private static Integer orAbsent(Random random, int bound) {
    return random.nextInt(8) == 0 ? null : random.nextInt(bound);
  }

  /**
   * Half of them are at midnight or noon, so that there are ties, and times just at a frame's end.
   */
  private static LocalDateTime time(Random random) {
    return LocalDateTime.of(2023, 12, 1, 0, 0)
        .plusHours(12L * random.nextInt(1000))
        .plusSeconds(random.nextBoolean() ? 0 : random.nextInt(43_200));
  }

  private static Span span(int ref, Random random) {
    LocalDateTime since = time(random);
    return new Span(
        ref,
        orAbsent(random, 5),
        since,
        random.nextInt(10) == 0 ? null : since.plusHours(12L * random.nextInt(9)));
  }
}
