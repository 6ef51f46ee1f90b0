package dev.tenon.manual.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.manual.Manual;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every {@code java} block of the manual compiles. {@link Scaffold} says in what surroundings. */
class JavaBlocksTest {
  @TempDir Path folder;

  @Test
  void everyBlockCompilesWithoutAWarning() throws IOException {
    List<String> complaints = new JavaBlocks(Manual.pages()).complaints(folder);

    assertThat(complaints)
        .withFailMessage(
            "%s%n%nWhat a page takes for granted goes in manual/src/test/resources/context/PAGE.txt.",
            String.join("\n", complaints))
        .isEmpty();
  }

  @Test
  void everyMistakeGivesTheMessageBelowIt() throws IOException {
    assertThat(new JavaBlocks(Manual.pages()).misquotes(folder)).isEmpty();
  }

  @Test
  void brokenStepsAreFoundAtTheirLine() throws IOException {
    JavaBlocks blocks =
        page(
            """
            ```java
            record Pod(int size) {}

            @Steps("filter sise > 1")
            List<Pod> large(List<Pod> pods);
            ```
            """);

    assertThat(blocks.complaints(folder))
        .singleElement()
        .asString()
        .startsWith("new.md:4: error: [unknown-field]");
  }

  @Test
  void brokenStatementsAndWarningsAreFound() throws IOException {
    JavaBlocks blocks =
        page(
            """
            - In a list:
              ```java
              Engine.local().thread(2);
              List raw = List.of();
              ```
            """);

    assertThat(blocks.complaints(folder))
        .anyMatch(complaint -> complaint.startsWith("new.md:3: error"))
        .anyMatch(complaint -> complaint.startsWith("new.md:4: warning: [rawtypes]"));
  }

  @Test
  void aBlockThatIsNoJavaIsNotPassedOver() throws IOException {
    assertThat(page("```java\nrows.writeTo(...)\n```\n").complaints(folder))
        .anyMatch(complaint -> complaint.startsWith("new.md:2: error"));
  }

  @Test
  void aMistakeThatGivesNoSuchMessageIsFound() throws IOException {
    JavaBlocks blocks =
        page(
            """
            ```java
            @Schema record Pod(int size) {}
            ```

            ```text
            [unsupported-type] `Pod.size` holds int
            ```
            """);

    assertThat(blocks.misquotes(folder)).singleElement().asString().startsWith("new.md:2 gives []");
  }

  private JavaBlocks page(String text) throws IOException {
    return new JavaBlocks(List.of(Files.writeString(folder.resolve("new.md"), text)));
  }
}
