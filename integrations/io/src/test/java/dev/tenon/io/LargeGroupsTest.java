package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One key with more rows than memory holds, and rows that are large themselves. */
class LargeGroupsTest {
  /** {@code -Dtenon.scale=10} runs ten times the rows. */
  private static final int SCALE = Integer.getInteger("tenon.scale", 1);

  @Schema
  record Row(int k, long n, String s) {}

  @Schema
  record Total(long a, long b, double c) {}

  record Listed(int k, List<String> all) {}

  record Wide(
      int k,
      long n,
      long count,
      long soFar,
      int place,
      int dense,
      Optional<Long> before,
      Optional<Long> after,
      long kinds,
      double middle,
      double high,
      BigDecimal exact) {}

  record Summary(
      int k, long kinds, double middle, double high, BigDecimal exact, Set<String> some) {}

  @Transforms
  interface Jobs {
    @Steps(
        """
        window sort by n over $width rows { s = sum(n), low = min(n), m = median(n), d = countDistinct(div(n, 1000)) }
        aggregate { a = max(s - low) ?? 0, b = max(d) ?? 0, c = max(m) ?? 0.0 }
        """)
    Rows<Total> framed(Rows<Row> rows, int width);

    @Steps(
        """
        bring n -> before from other on k asof n > n
        aggregate { a = count(before), b = sum(n - before), c = 0.0 }
        """)
    Rows<Total> asOf(Rows<Row> rows, Rows<Row> other);

    @Steps(
        """
        left join other as o on k where n >= o.n && n < o.n + 3 && n != o.n + 1
        semi join other as p where p.n < n
        aggregate { a = count(), b = sum(n - o.n), c = 0.0 }
        """)
    Rows<Total> inRange(Rows<Row> rows, Rows<Row> other);

    @Steps("keep k; join other on k")
    Rows<Row> paired(Rows<Row> rows, Rows<Row> other);

    @Steps("unique by k")
    Rows<Row> unique(Rows<Row> rows);

    @Steps("deduplicate by k keep last on conflict in k fail")
    Rows<Row> deduplicated(Rows<Row> rows);

    @Steps(
        "keep k; join other on k; aggregate { a = count(), b = countDistinct(n), c = median(n) ?? 0.0 }")
    Rows<Total> joined(Rows<Row> rows, Rows<Row> other);

    @Steps("window { x = count() }; aggregate { a = count(), b = min(x) ?? 0, c = 0.0 }")
    Rows<Total> counted(Rows<Row> rows);

    @Steps(
        """
        window by k sort by n { r = rank(), d = countDistinct(div(n, 10)), m = median(n) }
        aggregate { a = sum(r), b = max(d) ?? 0, c = max(m) ?? 0.0 }
        """)
    Rows<Total> running(Rows<Row> rows);

    @Steps(
        "top $count by n desc; aggregate { a = count(), b = first(n) ?? 0, c = toDouble(last(n) ?? 0) }")
    Rows<Total> top(Rows<Row> rows, int count);

    @Steps(
        "aggregate by k { a = countDistinct(s), b = toLong(median(toDecimal(n * 2))), c = quantile(n, 0.0) }; remove k")
    Rows<Total> aggregated(Rows<Row> rows);

    @Steps("check n < 0 else 'no'; let again = { keep k, n, s }; union again")
    Rows<Row> sharedBadRows(Rows<Row> rows);

    @Steps("sort by n")
    Rows<Row> sorted(Rows<Row> rows);

    @Steps("set s = padLeft(it, $width, 'x')")
    Rows<Row> widened(Rows<Row> rows, int width);

    @Steps("aggregate by k { all = list(s) }")
    Rows<Listed> listed(Rows<Row> rows);

    @Steps(
        """
        window by k { count = count() }
        window by k sort by div(n, 3) {
          soFar = sum(n), place = rank(), dense = denseRank(), before = lag(n, 700), after = lead(n)
          kinds = countDistinct(s), middle = median(n), high = quantile(n, 0.9), exact = median(toDecimal(n))
        }
        remove s
        """)
    Rows<Wide> windows(Rows<Row> rows);

    @Steps(
        """
        aggregate by k {
          kinds = countDistinct(s), middle = median(n), high = quantile(n, 0.9), exact = quantile(toDecimal(n), 0.3), some = set(s)
        }
        """)
    Rows<Summary> summaries(Rows<Row> rows);

    @Steps("top 900 by s desc per k")
    Rows<Row> leaders(Rows<Row> rows);

    @Steps("let all = { keep k, n }; take 9; remove n; left join all on k; require n")
    Rows<Row> selfJoined(Rows<Row> rows);
  }

  private static final Jobs JOBS = new LargeGroupsTest_JobsImpl();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 20_000, 400_000})
  void resultsAreTheSameWithAnyMemory(long memory) {
    Random random = new Random(memory);
    Rows<Row> rows =
        Rows.of(
            IntStream.range(0, 4000)
                .mapToObj(
                    i ->
                        new Row(
                            random.nextInt(10) < 8 ? 0 : random.nextInt(30),
                            random.nextInt(2500),
                            "s" + random.nextInt(1500)))
                .toList());
    for (Rows<?> result :
        List.of(
            JOBS.windows(rows),
            JOBS.summaries(rows),
            JOBS.leaders(rows),
            JOBS.selfJoined(rows),
            JOBS.unique(rows),
            JOBS.sharedBadRows(rows))) {
      assertThat(outcome(Engine.local().threads(3).memory(memory), result))
          .isEqualTo(outcome(Engine.local().threads(1), result));
    }
  }

  @Test
  void aStreamGivesWhatOneStepPutOnDiskInOrder() {
    Rows<Row> rows =
        Rows.of(IntStream.range(0, 300).mapToObj(n -> new Row(7, n, "s" + n)).toList());
    try (Stream<Row> stream = Engine.local().memory(1).stream(JOBS.paired(rows, rows))) {
      assertThat(stream.toList()).hasSize(90_000).isEqualTo(JOBS.paired(rows, rows).toList());
    }
  }

  private static List<Object> outcome(Engine engine, Rows<?> rows) {
    List<Object> all = new ArrayList<>();
    all.addAll(engine.onBadRow(all::add).toList(rows));
    return all;
  }

  static Stream<Arguments> cases() {
    long rows = 1_000_000L * SCALE;
    return Stream.of(
        arguments("unique", "1 written, " + (rows - 1) + " bad"),
        arguments("deduplicate", "1 written, 0 bad"),
        arguments("join", new Total(2 * rows, rows, (rows - 1) / 2.0).toString()),
        arguments("window", new Total(rows, rows, 0).toString()),
        arguments(
            "running", new Total(rows * (rows + 1) / 2, rows / 10, (rows - 1) / 2.0).toString()),
        arguments("top", new Total(5 * rows, 6 * rows - 1, (double) rows).toString()),
        arguments(
            "frame",
            new Total(
                    (3 * rows / 2 - 1) * rows / 4 - rows / 2,
                    rows / 2000 + 1,
                    (3 * rows / 2 - 1) / 2.0)
                .toString()),
        arguments("asof", new Total(rows / 10 - 1, rows / 10 - 1, 0).toString()),
        arguments("range", new Total(rows / 5 - 3, rows / 5 - 4, 0).toString()),
        arguments("aggregate", new Total(rows, rows - 1, 0).toString()),
        arguments("stream", 2 * rows + " " + 400 * SCALE + " " + 400 * SCALE),
        arguments("shared", "0 written, " + rows + " bad"),
        arguments("write", (3000 * SCALE + " written, 0 bad ").repeat(4).strip()),
        arguments("sort", (400 * SCALE + " written, 0 bad ").repeat(2).strip()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void itFinishesIn64Megabytes(String name, String printed) throws Exception {
    assertThat(ChildJvm.run(folder, List.of(), Child.class, name, "" + SCALE, folder.toString()))
        .containsExactly(printed);
  }

  @Test
  void aListThatDoesNotFitNamesItsStepAndKeyAndLeavesTheHeapFree() throws Exception {
    assertThat(ChildJvm.run(folder, List.of(), Child.class, "list", "" + SCALE, folder.toString()))
        .singleElement()
        .asString()
        .contains(
            "the group k = 7",
            "must fit in memory",
            "-Xmx",
            "(in `aggregate by k { all = list(s) }`)")
        .endsWith("then 40 MB were free, with 0 workers");
  }

  static final class Child {
    private Child() {}

    public static void main(String[] args) {
      System.out.println(run(args[0], Integer.parseInt(args[1]), Path.of(args[2])));
    }

    private static Object run(String name, int scale, Path folder) {
      int count = 1_000_000 * scale;
      Csv<Row> csv = Csv.of(LargeGroupsTest_RowSchema.INSTANCE);
      JsonLines<Row> json = Json.lines(LargeGroupsTest_RowSchema.INSTANCE);
      Path one = folder.resolve("one");
      Path other = folder.resolve("other");
      return switch (name) {
        case "unique" -> written(JOBS.unique(rows(count)), csv.write(one));
        case "deduplicate" -> written(JOBS.deduplicated(rows(3 * count)), csv.write(one));
        case "join" -> JOBS.joined(rows(2), rows(count)).toList().get(0);
        case "window" -> JOBS.counted(rows(count)).toList().get(0);
        case "running" -> JOBS.running(rows(count)).toList().get(0);
        case "top" -> JOBS.top(rows(6 * count), 5 * count).toList().get(0);
        case "frame" -> JOBS.framed(rows(count), count / 2).toList().get(0);
        case "asof" -> JOBS.asOf(rows(count / 10), rows(count)).toList().get(0);
        case "range" -> JOBS.inRange(rows(count / 10), rows(count)).toList().get(0);
        case "aggregate" -> JOBS.aggregated(rows(count)).toList().get(0);
        case "shared" -> written(JOBS.sharedBadRows(rows(count)), csv.write(one));
        case "stream" ->
            streamed(JOBS.paired(rows(1), rows(2 * count)))
                + " "
                + streamed(JOBS.sorted(wide(400 * scale, 500_000)))
                + " "
                + streamed(JOBS.widened(rows(400 * scale), 500_000));
        case "write" ->
            String.join(
                " ",
                written(wide(3000 * scale, 10_000), csv.write(one)),
                written(csv.read(one), json.write(other)),
                written(json.read(other), csv.write(one)),
                written(JOBS.widened(rows(3000 * scale), 10_000), json.write(other)));
        case "sort" ->
            String.join(
                " ",
                written(JOBS.sorted(wide(400 * scale, 500_000)), csv.write(one)),
                written(JOBS.sorted(csv.read(one)), json.write(other)));
        default -> tooLarge(JOBS.listed(rows(3 * count)));
      };
    }

    /** All of one key, and every {@code n} from 0 once, out of order. */
    private static Rows<Row> rows(int count) {
      return Rows.of(
          () ->
              LongStream.range(0, count)
                  .map(i -> i * 7919 % count)
                  .mapToObj(n -> new Row(7, n, "row " + n))
                  .iterator());
    }

    private static Rows<Row> wide(int count, int width) {
      return Rows.of(
          () ->
              IntStream.range(0, count)
                  .mapToObj(i -> new Row(7, i * 7919L % count, "x".repeat(width)))
                  .iterator());
    }

    private static String written(Rows<Row> rows, Sink<Row> sink) {
      RunReport report = Engine.local().onBadRow(unused -> {}).run(rows, sink);
      return report.rowsWritten() + " written, " + report.rowsRejected() + " bad";
    }

    private static long streamed(Rows<Row> rows) {
      try (Stream<Row> stream = rows.stream()) {
        return stream.filter(row -> row.k() == 7).count();
      }
    }

    private static String tooLarge(Rows<?> rows) {
      TenonException failure = catchThrowableOfType(TenonException.class, rows::toList);
      List<byte[]> room = Stream.generate(() -> new byte[1 << 16]).limit(40 * 16).toList();
      long workers =
          Thread.getAllStackTraces().keySet().stream()
              .filter(each -> each.getName().startsWith("tenon"))
              .count();
      return failure.getMessage()
          + "; then "
          + room.size() / 16
          + " MB were free, with "
          + workers
          + " workers";
    }
  }
}
