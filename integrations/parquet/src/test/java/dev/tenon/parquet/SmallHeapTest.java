package dev.tenon.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that a heap of 64 MB cannot hold a page of, or the dictionaries. */
class SmallHeapTest {
  @Schema
  record Note(long id, String text, List<String> more) {}

  @Schema
  record Four(String a, String b, String c, String d) {}

  @Schema
  record Twenty(Four a, Four b, Four c, Four d, Four e) {}

  @Schema
  record Wide(
      Twenty a,
      Twenty b,
      Twenty c,
      Twenty d,
      Twenty e,
      Twenty f,
      Twenty g,
      Twenty h,
      Twenty i,
      Twenty j) {}

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"snappy", "zstd", "lz4_raw", "gzip", "uncompressed"})
  void pagesLargerThanTheHeapAreRead(String codec) throws Exception {
    Path file = folder.resolve("notes.parquet");
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      statement.execute(
          ("copy (select range id, lpad(range::text, 800, 'x') as text, [lpad(range::text, 50, 'y')] more from range(100000))"
                  + " to '%s' (row_group_size 1000000, compression %s)")
              .formatted(file, codec));
    }

    assertThat(inChild("read", file)).containsExactly("100000");
  }

  @Test
  void twoHundredColumnsAreWrittenAndReadBack() throws Exception {
    assertThat(inChild("wide", folder.resolve("wide.parquet"))).containsExactly("12000");
  }

  @Test
  void longRowsMayFollowShortOnes() throws Exception {
    assertThat(inChild("growing", folder.resolve("notes.parquet"))).containsExactly("20300");
  }

  private List<String> inChild(String job, Path file) throws Exception {
    Path log = folder.resolve("log");
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:ActiveProcessorCount=2",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName(),
                job,
                file.toString())
            .redirectOutput(log.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(child.waitFor(10, TimeUnit.MINUTES)).isTrue();
    } finally {
      child.destroyForcibly();
    }
    return Files.readAllLines(log);
  }

  static final class Child {
    private static final Parquet<Note> NOTES = Parquet.of(SmallHeapTest_NoteSchema.INSTANCE);

    private Child() {}

    /** Prints how many rows came back right. */
    public static void main(String[] args) {
      Path file = Path.of(args[1]);
      if (args[0].equals("wide")) {
        Parquet<Wide> parquet = Parquet.of(SmallHeapTest_WideSchema.INSTANCE);
        Rows.of(() -> IntStream.range(0, 12_000).mapToObj(Child::wide).iterator())
            .writeTo(parquet.write(file));
        try (Stream<Wide> rows = parquet.read(file).stream()) {
          System.out.println(
              rows.filter(row -> row.equals(wide(Integer.parseInt(row.a.a.a)))).count());
        }
        return;
      }
      if (args[0].equals("growing")) {
        Rows.of(
                () ->
                    IntStream.range(0, 20_300)
                        .mapToObj(
                            id ->
                                new Note(
                                    id,
                                    "x".repeat(id < 20_000 ? 1 : 300_000) + id,
                                    List.of("y" + id)))
                        .iterator())
            .writeTo(NOTES.write(file));
      }
      try (Stream<Note> rows = NOTES.read(file).stream()) {
        System.out.println(
            rows.filter(
                    row ->
                        row.text.endsWith("x" + row.id) && row.more.get(0).endsWith("y" + row.id))
                .count());
      }
    }

    private static Wide wide(int row) {
      Four four = new Four("" + row, "b" + row / 2, "c" + row / 3, "d" + row / 4);
      Twenty all = new Twenty(four, four, four, four, four);
      return new Wide(all, all, all, all, all, all, all, all, all, all);
    }
  }
}
