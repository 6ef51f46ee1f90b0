package dev.tenon.releases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A process that has ended, and all that it printed. */
record Command(int status, String output) {

  static Command run(List<String> words, Map<String, String> environment, Path workingFolder)
      throws IOException, InterruptedException {
    Path output = Files.createTempFile("tenon-releases", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(workingFolder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      assertThat(process.waitFor(15, TimeUnit.MINUTES)).as("%s ends", words).isTrue();
      return new Command(process.exitValue(), new String(Files.readAllBytes(output), UTF_8));
    } finally {
      process.destroyForcibly();
      Files.delete(output);
    }
  }

  void assertSuccess() {
    assertThat(status).withFailMessage("Exit code %s:%n%s", status, output).isZero();
  }
}
