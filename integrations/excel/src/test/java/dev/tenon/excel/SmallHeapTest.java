package dev.tenon.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Half a million rows go out and come back in a JVM of 128 MB, and leave no temporary file. */
class SmallHeapTest {
  private static final int ROWS = 500_000;

  @Schema
  record Sale(int id, LocalDate day, String shop, double amount) {
    static Sale number(int i) {
      return new Sale(i, LocalDate.ofEpochDay(i % 20_000), "Smith & Sons " + i % 50, i / 8.0);
    }
  }

  @Test
  void sheetsAreStreamed(@TempDir Path folder) throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    Files.write(
        folder.resolve("texts.xlsx"),
        Book.of().shared("<si><t>x</t></si>".repeat(1_500_000)).bytes());
    Path log = folder.resolve("log");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process child =
        new ProcessBuilder(
                java,
                "-Xmx128m",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(child.waitFor(5, TimeUnit.MINUTES)).isTrue();
    } finally {
      child.destroyForcibly();
    }

    assertThat(Files.readString(log))
        .contains("500000 rows are right", "half the heap", "too many rows");
    try (Stream<Path> left = Files.walk(temporary)) {
      assertThat(left.filter(Files::isRegularFile)).isEmpty();
    }
  }

  static final class Child {
    private Child() {}

    public static void main(String[] args) throws IOException {
      Excel<Sale> excel = Excel.of(SmallHeapTest_SaleSchema.INSTANCE);
      Path file = Path.of(args[0], "sales.xlsx");
      Rows<Sale> sales = Rows.of(() -> IntStream.range(0, ROWS).mapToObj(Sale::number).iterator());
      sales.writeTo(excel.write(file));
      try (InputStream bytes = Files.newInputStream(file);
          Stream<Sale> read = excel.read(bytes).stream()) {
        System.out.println(
            read.filter(sale -> sale.equals(Sale.number(sale.id()))).count() + " rows are right");
      }
      System.out.println(catchThrowable(excel.read(Path.of(args[0], "texts.xlsx"))::toList));
      System.out.println(catchThrowable(() -> sales.writeTo(excel.range("A1:D9").write(file))));
    }
  }
}
