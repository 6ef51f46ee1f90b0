package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a test's main class in a JVM of its own, with a heap of 64 MB. */
final class ChildJvm {
  private ChildJvm() {}

  /**
   * The lines that it printed. The command may start with a launcher, such as a shell that sets a
   * limit.
   */
  static List<String> run(Path folder, List<String> launcher, Class<?> main, String... arguments)
      throws IOException, InterruptedException {
    Process child = start(folder, launcher, main, arguments);
    try {
      assertThat(child.waitFor(30, TimeUnit.MINUTES)).isTrue();
    } finally {
      child.destroyForcibly();
    }
    return Files.readAllLines(folder.resolve("log"));
  }

  /** It ends at once if it runs out of memory, so that nothing can hide that. */
  static Process start(Path folder, List<String> launcher, Class<?> main, String... arguments)
      throws IOException {
    Path log = folder.resolve("log");
    List<String> command = new ArrayList<>(launcher);
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx64m",
            "-XX:+ExitOnOutOfMemoryError",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .start();
  }
}
