package dev.tenon.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A user's project, in a folder outside the checkout. */
record Project(Path folder) {
  static final Path TEMPLATES = Path.of("src/test/projects");
  static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  /** What {@code plain} prints as it is, and once its {@code Place} has a country. */
  static final List<String> TOTALS =
      List.of(
          "{\"place\":{\"city\":\"Lyon\"},\"revenue\":20}",
          "{\"place\":{\"city\":\"Oslo\"},\"revenue\":7.5}");

  static final List<String> TOTALS_WITH_COUNTRIES =
      List.of(
          "{\"place\":{\"city\":\"Lyon\",\"country\":\"FR\"},\"revenue\":20}",
          "{\"place\":{\"city\":\"Oslo\",\"country\":\"NO\"},\"revenue\":7.5}");

  /** Only ends a command that hangs. */
  private static final int PATIENCE_MINUTES = 10;

  /** How a command ended, and all that it printed. */
  record Outcome(int status, String output) {
    String succeeded() {
      assertThat(status).as(output).isZero();
      return output;
    }

    String failed() {
      assertThat(status).as(output).isNotZero();
      return output;
    }
  }

  static Project copyOf(Path template, Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(template)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(template.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return new Project(folder);
  }

  String read(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }

  void write(String file, String text) throws IOException {
    Files.writeString(folder.resolve(file), text);
  }

  void edit(String file, String from, String to) throws IOException {
    String text = read(file);
    assertThat(text).as(file).contains(from);
    write(file, text.replace(from, to));
  }

  Outcome run(Path jdk, List<String> command) throws IOException, InterruptedException {
    Path log = Files.createTempFile(folder, "command", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JAVA_HOME", jdk.toString());
    // Maven's launcher exports these for the checkout. Short runs start sooner with one compiler.
    builder.environment().keySet().removeAll(List.of("MAVEN_BASEDIR", "MAVEN_PROJECTBASEDIR"));
    builder.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
    Process process = builder.start();
    if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      throw new AssertionError(command + " hangs after:\n" + Files.readString(log));
    }
    return new Outcome(process.exitValue(), Files.readString(log));
  }
}
