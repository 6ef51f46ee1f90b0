package dev.tenon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  @TempDir Path folder;

  @Test
  void listsTheArgumentsWhenSomeAreMissing() {
    assertThat(Run.of("staff"))
        .isEqualTo(
            new Run(
                2,
                "",
                "The arguments are: staff|ticks|colours|revenue INPUT_FOLDER OUTPUT_FOLDER\n"));
  }

  @Test
  void listsTheSamplesForAnUnknownOne() {
    assertThat(Run.sample("stuff", folder, folder))
        .isEqualTo(
            new Run(
                2, "", "There is no sample `stuff`. Choose staff, ticks, colours or revenue.\n"));
  }

  @Test
  void namesAMissingFolder() {
    Path missing = folder.resolve("nowhere");

    assertThat(Run.sample("staff", missing, folder))
        .isEqualTo(new Run(1, "", "There is no folder " + missing + "\n"));
  }

  @Test
  void namesAMissingFile() {
    Run run = Run.sample("ticks", folder, folder);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(folder.resolve("ticks.csv").toString()).hasLineCount(1);
  }

  @Test
  void namesAnOutputFolderThatIsAFile() throws IOException {
    Path file = Files.createFile(folder.resolve("taken"));

    assertThat(Run.sample("staff", folder, file))
        .isEqualTo(new Run(1, "", "Cannot make the output folder " + file + "\n"));
  }
}
