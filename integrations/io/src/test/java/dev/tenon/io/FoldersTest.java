package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.SourceReport;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Globs, partitions, and what steps can know of a row's file. */
class FoldersTest {
  @Schema(skipUnused = true)
  record Sale(int id, int year, Optional<String> shop) {}

  @Schema
  record Shouted(int id, String shop) {
    Shouted {
      shop = shop.toUpperCase(Locale.ROOT);
    }
  }

  @Schema
  record Plain(int id, int year) {}

  record Placed(int id, String file, long line, Optional<String> sheet) {}

  record Span(String file, long last) {}

  @Transforms
  interface Sales {
    @Steps("filter year >= $from")
    Rows<Sale> since(Rows<Sale> sales, int from);

    @Steps("filter year in [2021, 2023]")
    Rows<Plain> odd(Rows<Plain> sales);

    @Steps("filter shop == \"EAST\"")
    Rows<Shouted> east(Rows<Shouted> sales);

    @Steps(
        """
        sort by id desc
        add file = sourceFile(), line = sourceLine(), sheet = sourceSheet()
        keep id, file, line, sheet
        """)
    Rows<Placed> placed(Rows<Plain> sales);

    @Steps("aggregate by file = sourceFile() { last = max(sourceLine()) }")
    Rows<Span> spans(Rows<Plain> sales);
  }

  private static final Csv<Sale> CSV = Csv.of(FoldersTest_SaleSchema.INSTANCE);
  private static final JsonLines<Sale> JSON = Json.lines(FoldersTest_SaleSchema.INSTANCE);
  private static final Csv<Plain> PLAIN = Csv.of(FoldersTest_PlainSchema.INSTANCE);
  private static final Sales SALES = new FoldersTest_SalesImpl();

  @TempDir Path folder;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private List<String> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString())
          .sorted()
          .toList();
    }
  }

  private List<Integer> ids(String glob) {
    return PLAIN.read(folder, glob).toList().stream().map(Plain::id).toList();
  }

  @Test
  void aGlobChoosesFilesAtAnyDepth() throws IOException {
    write("s-10.csv", "id,year\n10,1\n");
    write("s-2.csv", "id,year\n2,1\n");
    write("old/deep/s-3.csv", "id,year\n3,1\n");
    write("_s-4.csv", "id,year\n4,1\n");
    write("notes.txt", "no table");
    assertThat(ids("*.csv")).containsExactly(2, 10);
    assertThat(ids("**/*.csv")).containsExactly(3, 2, 10);
    assertThat(ids("{s-[!1],_s-?}.csv")).containsExactly(2);
    assertThat(ids("_*")).containsExactly(4);
    assertThatThrownBy(() -> ids("*.tsv")).hasMessageContainingAll("no file matches", "s-2.csv");
    assertThatThrownBy(() -> PLAIN.read(folder).toList())
        .hasMessageContaining("read(folder, glob)");
    assertThatThrownBy(() -> PLAIN.read(folder, "{a")).hasMessageContaining("not closed");
  }

  @Test
  void zstandardGoesBothWaysAndACutFileIsAnError() throws IOException {
    List<Plain> rows = IntStream.range(0, 20_000).mapToObj(i -> new Plain(i, i * 31)).toList();
    Path file = folder.resolve("a.tsv.zst");
    Rows.of(rows).writeTo(PLAIN.write(file));
    assertThat(PLAIN.read(file).toList()).isEqualTo(rows);
    byte[] packed = Files.readAllBytes(file);
    Path misnamed = Files.write(folder.resolve("a.csv"), packed);
    assertThatThrownBy(() -> PLAIN.read(misnamed).toList())
        .hasMessageContaining("end its name with .zst");
    Files.write(file, Arrays.copyOf(packed, packed.length - 9));
    assertThatThrownBy(() -> PLAIN.read(file).toList()).hasMessageContaining("a.tsv.zst");
  }

  @Test
  void anyKeyComesBackFromItsFolder() throws IOException {
    List<Sale> sales = new ArrayList<>(List.of(new Sale(0, -1, Optional.empty())));
    for (String shop :
        List.of(
            "a/b",
            "..",
            "50%2F",
            "x=y",
            "NULL",
            "",
            " Köln ",
            "a+b\n",
            "__HIVE_DEFAULT_PARTITION__")) {
      sales.add(new Sale(sales.size(), 2020, Optional.of(shop)));
    }
    Rows.of(sales)
        .writeTo(
            Sink.all(
                CSV.partitionBy("year", "shop").write(folder.resolve("c")),
                JSON.partitionBy("shop").write(folder.resolve("j.gz"))));
    assertThat(files())
        .contains(
            "c/year=2020/shop=a%2Fb/part-00000.csv",
            "j.gz/shop=__HIVE_DEFAULT_PARTITION__/part-00000.jsonl.gz");
    assertThat(folder.resolve("c/year=2020/shop=a%2Fb/part-00000.csv")).hasContent("id\n1");
    assertThat(CSV.read(folder.resolve("c")).toList()).containsExactlyInAnyOrderElementsOf(sales);
    assertThat(JSON.read(folder.resolve("j.gz")).toList())
        .containsExactlyInAnyOrderElementsOf(sales);
  }

  @Test
  void aKeyThatItsFieldCannotHoldMakesBadRows() throws IOException {
    write("c/year=soon/a.csv", "id\n1\n2\n");
    write("c/year=2020/a.csv", "id,year\n3,1999\n");
    write("j/year=NULL/a.jsonl", "{\"id\":1}\n");
    Outcome<Plain> read = Outcome.of(PLAIN.read(folder.resolve("c")));
    assertThat(read.rows()).containsExactly(new Plain(3, 2020));
    assertThat(read.problems()).extracting(Problem::line).containsExactly(2L, 3L);
    assertThat(read.problems().get(0).toString())
        .contains("year: \"soon\" in the folder \"year=soon\"");
    assertThat(Outcome.of(JSON.read(folder.resolve("j"))).onlyProblem())
        .extracting(Problem::code, Problem::field)
        .containsExactly("missing-value", "year");
  }

  @Test
  void theWordNullIsTextWithAWarning() throws IOException {
    write("c/year=1/shop=NULL/a.csv", "id\n1\n");
    write("j/year=1/shop=NULL/a.jsonl", "{\"id\":1}\n");
    for (Rows<Sale> rows : List.of(CSV.read(folder.resolve("c")), JSON.read(folder.resolve("j")))) {
      assertThat(Outcome.of(rows).rows()).containsExactly(new Sale(1, 1, Optional.of("NULL")));
      assertThat(Outcome.of(rows).warnings()).singleElement().asString().contains("%4EULL");
    }
  }

  @Test
  void aFilterOnAKeySkipsFolders() throws IOException {
    write("year=2020/a.csv", "\"no table");
    write("year=2021/a.csv", "id,shop\n1,x\n");
    write("year=2022/a.csv", "id,shop\n2,y\n");
    List<Sale> kept = new ArrayList<>();
    assertThat(SALES.since(CSV.read(folder), 2022).writeTo(Sink.into(kept)).sources())
        .extracting(SourceReport::name)
        .containsExactly(folder.resolve("year=2022/a.csv").toString());
    assertThat(kept).containsExactly(new Sale(2, 2022, Optional.of("y")));
    assertThat(SALES.odd(PLAIN.read(folder)).toList()).containsExactly(new Plain(1, 2021));
    assertThat(SALES.since(CSV.read(folder), 2030).toList()).isEmpty();
  }

  @Test
  void aKeyThatTheConstructorChangesIsNotSkippedByItsName() throws IOException {
    write("shop=east/a.csv", "id\n1\n");
    write("shop=west/a.csv", "id\n2\n");
    assertThat(SALES.east(Csv.of(FoldersTest_ShoutedSchema.INSTANCE).read(folder)).toList())
        .containsExactly(new Shouted(1, "EAST"));
  }

  @Test
  void partitionsAreReplacedWholeOrNotAtAll() throws IOException {
    Sink<Plain> sink = PLAIN.partitionBy("year").write(folder.resolve("out"));
    Rows.of(List.of(new Plain(1, 1), new Plain(2, 2))).writeTo(sink);
    List<String> before = files();
    assertThatThrownBy(() -> PLAIN.read(Outcome.utf8("id,year\n3,3\nx,4\n")).writeTo(sink))
        .hasMessageContaining("\"x\"");
    assertThat(files()).isEqualTo(before);
    Rows.of(List.of(new Plain(5, 2))).writeTo(sink);
    assertThat(files()).containsExactly("out/_SUCCESS", "out/year=2/part-00000.csv");
    Rows.of(List.<Plain>of()).writeTo(sink);
    assertThat(PLAIN.read(folder.resolve("out")).toList()).isEmpty();
    write("out/year=2/notes.txt", "mine");
    assertThatThrownBy(() -> Rows.of(List.<Plain>of()).writeTo(sink))
        .hasMessageContaining("year=2/notes.txt");
    assertThatThrownBy(() -> PLAIN.partitionBy("yr")).hasMessageContaining("\"id\", \"year\"");
  }

  @Test
  void tenThousandKeysNeedLittleMemoryAndFewFiles() throws Exception {
    List<String> launcher = List.of("bash", "-c", "ulimit -n 256 && exec \"$@\"", "limited");
    assertThat(ChildJvm.run(folder, launcher, ManyKeys.class, folder.resolve("out").toString()))
        .containsExactly("1000000 in order");
  }

  static final class ManyKeys {
    private ManyKeys() {}

    public static void main(String[] args) {
      Path out = Path.of(args[0]);
      Iterable<Sale> sales =
          () ->
              IntStream.range(0, 1_000_000)
                  .mapToObj(i -> new Sale(i, i % 10_000, Optional.of("x".repeat(50) + i)))
                  .iterator();
      Rows.of(sales).writeTo(CSV.partitionBy("year").write(out));
      int[] seen = {0};
      try (Stream<Sale> back = CSV.read(out).stream()) {
        boolean inOrder =
            back.allMatch(
                sale ->
                    sale.year() == seen[0] / 100
                        && sale.id() == seen[0]++ % 100 * 10_000 + sale.year());
        System.out.println(seen[0] + (inOrder ? " in order" : " out of order"));
      }
    }
  }

  @Test
  void stepsKnowTheFileAndTheLine() throws IOException {
    write("a.csv", "title\nid,year\n1,1\n\n3,1\n");
    write("b.csv", "id,year\n2,1\n");
    assertThat(SALES.placed(PLAIN.read(folder)).toList())
        .containsExactly(
            new Placed(3, "a.csv", 5, Optional.empty()),
            new Placed(2, "b.csv", 2, Optional.empty()),
            new Placed(1, "a.csv", 3, Optional.empty()));
    write("b.csv", "id,year\n" + "1,2\n".repeat(600_000));
    assertThat(Engine.local().threads(4).toList(SALES.spans(PLAIN.read(folder))))
        .containsExactly(new Span("a.csv", 5), new Span("b.csv", 600_001));
  }
}
