package dev.tenon.manual.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.manual.Block;
import dev.tenon.manual.Javac;
import dev.tenon.manual.Manual;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what the first page tells its reader to do, but for starting Maven. */
class GettingStartedTest {
  private static final Path PAGE = Manual.page("getting-started.md");

  @TempDir static Path classes;
  @TempDir Path folder;

  @BeforeAll
  static void compileTheProgram() throws IOException {
    assertThat(Javac.compile(program(text -> text), classes)).isEmpty();
  }

  @Test
  void theProgramPrintsWhatThePageShows() throws Exception {
    assertThat(run(block("csv", "city,").text())).isEqualTo(block("text", "\"revenue\"").text());
  }

  @Test
  void aBadRowIsReportedAsThePageShows() throws Exception {
    String damaged = block("csv", "city,").text().replace("12.00", "twelve");

    assertThat(run(damaged)).contains(block("text", "[bad-value]").text());
  }

  @Test
  void aMisspeltFieldIsReportedAsThePageShows() throws IOException {
    List<Source> misspelt = program(text -> text.replace("sum(price", "sum(prise"));

    assertThat(Javac.compile(misspelt, folder))
        .map(diagnostic -> JavaBlocks.words(diagnostic.getMessage(Locale.ROOT)))
        .containsExactly(JavaBlocks.words(block("text", "[unknown-field]").text()));
  }

  @Test
  void thePomNamesThisVersionAndThatProgram() throws IOException {
    assertThat(block("xml", "<project").text())
        .contains("<tenon.version>" + System.getProperty("tenon.version") + "<")
        .contains("<mainClass>" + Scaffold.className(block("java", "void main")) + "<");
  }

  /** In a JVM of its own, since the program finds its input in the working folder. */
  private String run(String sales) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("sales.csv"), sales);
    Path output = folder.resolve("output.txt");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder command =
        new ProcessBuilder(java, Scaffold.className(block("java", "void main")));
    command
        .environment()
        .put("CLASSPATH", classes + File.pathSeparator + System.getProperty("java.class.path"));
    // A JVM announces these among the program's output.
    command.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    Process process =
        command
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("the program ends").isTrue();
    } finally {
      process.destroyForcibly();
    }
    return Files.readString(output).replace("\r\n", "\n");
  }

  private static List<Source> program(UnaryOperator<String> change) throws IOException {
    return Manual.blocks(PAGE, "java").stream()
        .map(file -> new Block(PAGE, file.line(), "java", change.apply(file.text())))
        .map(Scaffold::wholeFile)
        .toList();
  }

  private static Block block(String language, String word) throws IOException {
    List<Block> found =
        Manual.blocks(PAGE, language).stream()
            .filter(block -> block.text().contains(word))
            .toList();
    assertThat(found).as("%s blocks with %s", language, word).hasSize(1);
    return found.get(0);
  }
}
