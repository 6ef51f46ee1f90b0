package dev.tenon.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class MainClassTest {
  private static final String METHOD = "pipeline.SalePipeline#run";
  private static final String MAIN = "src/main/java/pipeline/Main.java";
  private static final String INFERRED =
      """
      package pipeline;

      // Inferred from sales.csv
      //   Rows<Sale> rows = Csv.of(SaleSchema.INSTANCE).read(Path.of("sales.csv"));
      @dev.tenon.annotations.Schema
      public record Sale(String city, int units) {}
      """;

  @TempDir Path folder;
  private Page page;

  @BeforeEach
  void startAPipeline() throws IOException {
    Page.write(folder, "sales.csv", "city,units\nOslo,1\nLima,many\nRome,3\n");
    page = new Page(folder, INFERRED);
    page.edit("new-pipeline", "file", "sales.csv");
  }

  @AfterEach
  void close() {
    page.close();
  }

  /** Gives what it prints. */
  private String saveCompileAndRun() throws IOException, InterruptedException {
    page.edit("save", "method", METHOD);
    String libraries = System.getProperty("java.class.path");
    Path classes = Files.createTempDirectory(folder, ".classes");
    List<String> arguments =
        new ArrayList<>(List.of("-processorpath", libraries, "-d", classes.toString()));
    try (Stream<Path> sources = Files.list(folder.resolve(MAIN).getParent())) {
      sources.map(Path::toString).forEach(arguments::add);
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    ProcessBuilder java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classes + File.pathSeparator + libraries,
                "pipeline.Main")
            .directory(folder.toFile())
            .redirectErrorStream(true);
    java.environment().put("TENON_DATABASE_URL", "jdbc:h2:" + folder.resolve("shop"));
    Process process = java.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }

  private Editing.Outcome output(String kind, String name) {
    return page.edit("output", "method", METHOD, "output", Map.of(kind, name));
  }

  @Test
  void itFollowsFromAFileToATableAndFromAQueryToAFile() throws Exception {
    assertThat(output("table", "sales").warnings()).isEmpty();
    assertThat(saveCompileAndRun()).contains("\"many\"");

    String query = "select * from \"SALES\"\nwhere units > 1";
    page.edit("feed", "method", METHOD, "name", "sales", "feed", Map.of("query", query));
    output("file", "big.csv");
    saveCompileAndRun();

    assertThat(page.read("big.csv").lines()).containsExactly("city,units", "Rome,3");
  }

  @Test
  void oneThatWasEditedIsLeftWithAWarning() throws IOException {
    page.edit("save", "method", METHOD);
    String own = page.read(MAIN) + "// Mine now.\n";
    page.edit("text", "method", METHOD, "file", MAIN, "text", own);

    assertThat(output("file", "other.csv").warnings().toString()).contains("Main.java");
    page.edit("save", "method", METHOD);
    assertThat(page.read(MAIN)).isEqualTo(own);
  }
}
