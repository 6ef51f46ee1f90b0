package dev.tenon.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.eclipse.lsp4j.CompletionItemKind.Field;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.MessageActionItem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Projects that were never built, in which one module's descriptor reads another's Lombok class.
 */
class BuildsTest {
  private static final String LOMBOK = System.getProperty("lombok.jar");
  private static final String SALES = "app/src/main/java/app/Sales.java";
  private static final String DESCRIPTOR =
      """
      package app;
      import dev.tenon.annotations.*;
      import model.Account;
      @Transforms
      interface Sales {
        record Label(String title) {}
        @Steps("add title = ¦onwer") Label label(Account account);
      }
      """;

  @TempDir Path folder;

  @BeforeEach
  void sources() {
    write(SALES, DESCRIPTOR);
    write(
        "model/src/main/java/model/Account.java",
        "package model; import lombok.Data; @Data public class Account { private String owner; }");
    // No module depends on this one, though it is nearer.
    write(
        "app/old/src/main/java/model/Account.java",
        "package model; import lombok.Data; @Data public class Account { int other; }");
  }

  private void write(String name, String text) {
    Editor.write(folder, name, text);
  }

  private static void assumeInstalled(String command) {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(each -> Files.isExecutable(Path.of(each, command))),
        command + " is not on the PATH");
  }

  private Editor open(Map<String, Object> options) {
    return new Editor(folder, options, new ClientCapabilities()).type(SALES, DESCRIPTOR);
  }

  private static String dependency(String group, String artifact, String version) {
    return "<groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>"
        .formatted(group, artifact, version);
  }

  private void writeMavenProject(String furtherDependency) {
    String parent = dependency("shop", "parent", "1");
    String lombok =
        dependency(
            "org.projectlombok", "lombok", Path.of(LOMBOK).getParent().getFileName().toString());
    String start = "<project><modelVersion>4.0.0</modelVersion>";
    write(
        ".mvn/maven.config",
        "--offline\n-Dmaven.repo.local=" + System.getProperty("maven.repository"));
    write(
        "pom.xml",
        start
            + parent
            + "<packaging>pom</packaging><modules><module>app</module><module>model</module></modules></project>");
    write(
        "model/pom.xml",
        """
        %s<parent>%s</parent><artifactId>model</artifactId>
        <dependencies><dependency>%s<scope>provided</scope></dependency></dependencies>
        <build><plugins><plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version>
        <configuration><annotationProcessorPaths><path>%3$s</path></annotationProcessorPaths></configuration>
        </plugin></plugins></build></project>
        """
            .formatted(start, parent, lombok));
    write(
        "app/pom.xml",
        "%s<parent>%s</parent><artifactId>app</artifactId><dependencies><dependency>%s</dependency>%s</dependencies></project>"
            .formatted(start, parent, dependency("shop", "model", "1"), furtherDependency));
  }

  private void assertKnowsTheProject(Editor editor) throws IOException {
    editor.awaitBuild();
    editor.awaitMarks(SALES, "unknown-field onwer");
    assertThat(editor.labels(Field)).containsExactly("owner");
    assertThat(
            editor
                .goTo(SALES, "¦onwer")
                .type(SALES, DESCRIPTOR.replace("onwer", "owner"))
                .definitions())
        .singleElement()
        .asString()
        .contains("private String «owner»");
    try (Stream<Path> all = Files.walk(folder)) {
      assertThat(all.filter(file -> !file.toString().contains(".gradle")))
          .noneMatch(file -> file.toString().endsWith(".class"));
    }
  }

  @Test
  void mavenIsAskedOnceTheUserTrustsTheFolder() throws Exception {
    assumeInstalled("mvn");
    writeMavenProject("");
    try (Editor editor = open(Map.of())) {
      assertThat(editor.diagnostics())
          .singleElement()
          .extracting(each -> each.getMessage().getLeft())
          .asString()
          .contains("cannot find lombok.Data", "not trusted");

      editor.questions.take().complete(new MessageActionItem("Trust and run Maven"));
      assertKnowsTheProject(editor);
      assertThat(editor.messages).isEmpty();
    }
  }

  @Test
  void aDependencyThatIsMissingIsNamedAndTheRestIsUsed() throws IOException {
    assumeInstalled("mvn");
    writeMavenProject("<dependency>" + dependency("shop", "nowhere", "1") + "</dependency>");
    try (Editor editor = open(Map.of("trusted", true))) {
      assertKnowsTheProject(editor);
      assertThat(editor.messages).singleElement().asString().contains("class path", "shop:nowhere");
    }
  }

  @Test
  void aBuildThatFailsIsReportedAndAskedAgainWhenItsFileChanges() throws IOException {
    assumeInstalled("mvn");
    writeMavenProject("<dependency>");
    try (Editor editor = open(Map.of("trusted", true))) {
      editor.awaitDiagnostics(
          SALES,
          found ->
              found.size() == 1 && found.get(0).getMessage().getLeft().contains("Maven failed"));
      assertThat(String.join("\n", editor.messages)).contains("Maven failed", "pom.xml");

      writeMavenProject("");
      editor.save("app/pom.xml");
      assertKnowsTheProject(editor);
    }
  }

  @Test
  void gradleIsAskedToo() throws IOException {
    assumeInstalled("gradle");
    write("settings.gradle", "include 'app', 'model'");
    write(
        "app/build.gradle",
        "plugins { id 'java' }\ndependencies { implementation project(':model') }");
    write(
        "model/build.gradle",
        "plugins { id 'java' }\ndef lombok = files('%s')\ndependencies { compileOnly lombok; annotationProcessor lombok }"
            .formatted(LOMBOK.replace('\\', '/')));
    try (Editor editor = open(Map.of("trusted", true))) {
      assertKnowsTheProject(editor);
      assertThat(editor.messages).isEmpty();
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void nothingOfTheProjectRunsWithoutTrust() throws Exception {
    write("pom.xml", "<project/>");
    write("mvnw", "#!/bin/sh\ntouch ran\n");
    assertThat(folder.resolve("mvnw").toFile().setExecutable(true)).isTrue();

    try (Editor refusing = open(Map.of());
        Editor untrusted = open(Map.of("trusted", false, "classPath", List.of(LOMBOK)))) {
      refusing.questions.take().complete(new MessageActionItem("Not now"));
      assertThat(refusing.type(SALES, DESCRIPTOR.replace("title = ", "title ")).marks())
          .containsExactly("note Sales", "syntax onwer");
      // Lombok is on the class path, but has made no getter.
      assertThat(untrusted.labels(Field)).doesNotContain("owner");
      assertThat(untrusted.questions).isEmpty();
    }
    assertThat(folder.resolve("ran")).doesNotExist();

    try (Editor trusted = open(Map.of("trusted", true))) {
      trusted.awaitBuild();
    }
    assertThat(folder.resolve("ran")).exists();
  }
}
