package dev.tenon.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jakarta.validation.constraints.Size;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds {@code plain} with the manual's Gradle lines. */
class GradleIT {
  private static final String SCRIPT =
      """
      plugins { id("application") }
      repositories {
        exclusiveContent {
          forRepository { maven { url = uri("%s") } }
          filter { includeGroup("dev.tenon") }
        }
        maven { url = uri("%s") }
      }
      application { mainClass = "Main" }
      compileJava.options.compilerArgs += ["-Xlint:all,-processing", "-Werror", "-Atenon.pages=true"]
      %s
      """;
  private static final String CLASSES = "build/classes/java/main/";

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void copy() throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(each -> Files.isExecutable(Path.of(each, "gradle"))),
        "gradle is not on the PATH");
    project = Project.copyOf(Project.TEMPLATES.resolve("plain"), folder);
    project.write("settings.gradle", "rootProject.name = 'plain'");
    project.write("gradle.properties", "org.gradle.jvmargs=-XX:TieredStopAtLevel=1");
    project.write(
        "build.gradle",
        SCRIPT.formatted(
            Installed.REPOSITORY.toUri(), Installed.LIBRARIES.toUri(), Manual.gradleLines()));
  }

  /** The daemon belongs to this test's own Gradle home, so no other is stopped. */
  @AfterEach
  void stopTheDaemon() throws Exception {
    if (project != null) {
      gradle("--stop").succeeded();
    }
  }

  @Test
  void followsChangesToRecordsAndSteps() throws Exception {
    assertThat(gradle("run", "--quiet").succeeded().lines()).isEqualTo(Project.TOTALS);
    assertThat(project.read(CLASSES + "Sales.html")).contains("city").doesNotContain("country");

    project.edit("src/main/java/Place.java", "String city", "String city, String country");

    assertThat(gradle("run").succeeded()).contains(Project.TOTALS_WITH_COUNTRIES);
    assertThat(project.read(CLASSES + "Sales.html")).contains("country");

    // Now the derived record must change, though none that it comes from has.
    project.edit("src/main/java/Sales.java", "revenue", "takings");

    assertThat(gradle("run").succeeded()).contains("\"takings\":20");

    project.edit("src/main/java/Sale.java", "price", "prise");

    assertThat(gradle("run").failed()).contains("did you mean `prise`?", "1 error");
  }

  @Test
  void aBuildAfterAChangeChecksAllThatACleanOneDoes() throws Exception {
    Path constraints =
        Path.of(Size.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    project.write(
        "build.gradle",
        project.read("build.gradle")
            + "dependencies { implementation(files(uri('"
            + constraints.toUri()
            + "'))) }");
    source("Most", "class Most { static final int LETTERS = 3; }");
    source(
        "Item",
        "record Item(@Size(max = Most.LETTERS) String code, List<@Positive Integer> units) {}");
    source("Order", "@Schema record Order(Item item) {}");
    source(
        "Base",
        "interface Base { @Steps(\"filter size(units) >= $least\") Rows<Item> large(Rows<Item> items, int least); }");
    source("Items", "@Transforms interface Items extends Base {}");
    source(
        "Main",
        """
        class Main {
          public static void main(String[] arguments) {
            Item item = new Item("abc", List.of(-1));
            OrderSchema.INSTANCE.validate(new Order(item)).forEach(each -> System.out.println(each.code()));
          }
        }
        """);
    assertThat(gradle("run", "--quiet").succeeded().lines()).containsExactly("positive");

    project.edit("src/main/java/Order.java", "{}", "{ static final int EDITED = 1; }");
    assertThat(gradle("run", "--quiet").succeeded().lines()).containsExactly("positive");

    project.edit("src/main/java/Most.java", "3", "2");
    assertThat(gradle("run", "--quiet").succeeded().lines()).containsExactly("size", "positive");

    project.edit("src/main/java/Items.java", "{}", "{ int EDITED = 1; }");
    assertThat(gradle("run", "--quiet").succeeded().lines()).containsExactly("size", "positive");
  }

  private void source(String name, String text) throws IOException {
    String imports =
        "import dev.tenon.Rows; import dev.tenon.annotations.*; import jakarta.validation.constraints.*; import java.util.List;\n";
    project.write("src/main/java/" + name + ".java", imports + text);
  }

  private Project.Outcome gradle(String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                "gradle",
                "--offline",
                "--console=plain",
                "--gradle-user-home",
                Path.of("target/gradle-home").toAbsolutePath().toString(),
                "-Dorg.gradle.welcome=never",
                "-Dorg.gradle.daemon.idletimeout=60000"));
    command.addAll(List.of(arguments));
    return project.run(Project.THIS_JDK, command);
  }
}
