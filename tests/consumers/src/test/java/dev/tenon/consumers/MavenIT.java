package dev.tenon.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Builds the projects in {@code src/test/projects} with the README's lines, and runs them. */
class MavenIT {
  @Nested
  class OnThisJdk extends Builds {
    @Override
    Path jdk() {
      return Project.THIS_JDK;
    }
  }

  @Nested
  class OnAnotherJdk extends Builds {
    @Override
    Path jdk() {
      String home = System.getenv("TENON_OTHER_JDK");
      assumeTrue(home != null, "TENON_OTHER_JDK names no second JDK");
      return Path.of(home);
    }
  }

  /** A build is slow, so one serves all tests. Those that change the sources come last. */
  @TestInstance(Lifecycle.PER_CLASS)
  @TestMethodOrder(OrderAnnotation.class)
  abstract static class Builds {
    private Project project;
    private String firstLog;

    abstract Path jdk();

    @BeforeAll
    void build(@TempDir Path folder) throws Exception {
      project = Project.copyOf(Project.TEMPLATES, folder);
      project.edit("settings.xml", "LIBRARIES", Installed.LIBRARIES.toUri().toString());
      String lines = Manual.mavenLines();
      String forMappers = lines.replace("tenon-io", "tenon-runtime");
      project.edit("plain/pom.xml", "<!-- README -->", lines);
      project.edit("modular/pom.xml", "<!-- README -->", lines);
      project.edit("records/pom.xml", "<!-- README, with tenon-runtime -->", forMappers);
      project.edit("neighbours/pom.xml", "<!-- README, with tenon-runtime -->", forMappers);
      project.edit("modular/pom.xml", "<!-- BOM -->", Manual.bomLines());
      firstLog = maven("package").succeeded();
    }

    @Test
    void mavenWarnsOfNothing() {
      assertThat(firstLog).doesNotContain("[WARNING]");
    }

    @Test
    void theDefaultPackage() throws IOException {
      assertThat(outputOf("plain")).isEqualTo(Project.TOTALS);
    }

    @Test
    void aMappersUserGainsOnlyTwoJars() throws IOException {
      assertThat(outputOf("records"))
          .containsExactly(
              "Item[name=tea, note=Optional.empty, cents=250]",
              "classes",
              "tenon-runtime-" + Installed.VERSION + ".jar",
              "tenon-annotations-" + Installed.VERSION + ".jar");
    }

    @Test
    void aJpmsModuleWithRecordsFromAJar() throws IOException {
      assertThat(outputOf("modular"))
          .containsExactly(
              "module till, module dev.tenon",
              "{\"Item name\":\"cake\",\"note\":\"vegan\",\"cents\":400}",
              "{\"Item name\":\"tea\",\"cents\":250}");
      assertThat(project.read("modular/target/run.html")).contains("<script", "sort by cents desc");
    }

    @Test
    void besideLombokMapStructAndAProcessorThatWritesARecordLate() throws IOException {
      assertThat(outputOf("neighbours"))
          .containsExactly(
              "Letter(greeting=Dear Ada, minutes=45)",
              "Letter(greeting=Dear club, minutes=46)",
              "minutes");
    }

    @Test
    @Order(Order.DEFAULT + 1)
    void aSecondBuildFollowsChangedRecords() throws Exception {
      project.edit("plain/src/main/java/Place.java", "String city", "String city, String country");
      project.edit("records/src/main/java/shop/Item.java", "note, int", "remark, int");
      project.edit("records/src/main/java/shop/Main.java", "note, int", "remark, int");
      project.edit("modular/items.csv", "note", "remark");
      project.edit("neighbours/src/main/java/club/Greetings.java", "Dear", "Hello");

      maven("package").succeeded();

      assertThat(outputOf("plain")).isEqualTo(Project.TOTALS_WITH_COUNTRIES);
      assertThat(outputOf("modular"))
          .contains("{\"Item name\":\"cake\",\"remark\":\"vegan\",\"cents\":400}");
      assertThat(outputOf("neighbours")).contains("Letter(greeting=Hello Ada, minutes=45)");
    }

    @Test
    @Order(Order.DEFAULT + 2)
    void aMistakeShowsTenonsMessageAndNoOther() throws Exception {
      project.edit("plain/src/main/java/Sale.java", "price", "prise");

      String log = maven("compile", "--projects", "plain").failed();

      assertThat(log).contains("did you mean `prise`?", "1 error", "Sales.java:11:42");
      assertThat(log.lines().filter(line -> line.contains(".java:[")))
          .isNotEmpty()
          .allSatisfy(line -> assertThat(line).contains("Sales.java:[9,", "[unknown-field]"));
    }

    private List<String> outputOf(String module) throws IOException {
      return project.read(module + "/target/output.txt").lines().toList();
    }

    private Project.Outcome maven(String... arguments) throws Exception {
      String launcher = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
      List<String> command =
          new ArrayList<>(
              List.of(
                  Path.of(Installed.fromTheBuild("tenon.mavenHome"), "bin", launcher).toString(),
                  "--batch-mode",
                  "--no-transfer-progress",
                  // As global settings, so that the user's own mirrors and proxies still hold.
                  "--global-settings=settings.xml",
                  "-Dmaven.repo.local=" + Installed.REPOSITORY));
      command.addAll(List.of(arguments));
      return project.run(jdk(), command);
    }
  }
}
