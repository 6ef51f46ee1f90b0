package dev.tenon.lsp.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks a build tool for a project's {@link BuildReport}, and has it build nothing. */
enum BuildTool {
  MAVEN("Maven", "mvn") {
    @Override
    boolean buildsIn(Path folder) {
      return Files.isRegularFile(folder.resolve("pom.xml"));
    }

    @Override
    List<String> arguments(Path scratch, Path report) throws IOException {
      copy("MavenExtension.class", scratch.resolve("dev/tenon/lsp/build/MavenExtension.class"));
      copy("maven-extension.xml", scratch.resolve("META-INF/plexus/components.xml"));
      return List.of(
          "--batch-mode",
          "--quiet",
          "-Dstyle.color=never",
          "-Dmaven.ext.class.path=" + scratch,
          "-Dtenon.report=" + report,
          "validate");
    }
  },

  GRADLE("Gradle", "gradle") {
    @Override
    boolean buildsIn(Path folder) {
      return Stream.of("settings.gradle", "settings.gradle.kts", "build.gradle", "build.gradle.kts")
          .anyMatch(name -> Files.isRegularFile(folder.resolve(name)));
    }

    @Override
    List<String> arguments(Path scratch, Path report) throws IOException {
      Path script = scratch.resolve("report.gradle");
      copy("report.gradle", script);
      return List.of(
          "--quiet",
          "--console=plain",
          "--no-daemon",
          "--no-parallel",
          "--no-configuration-cache",
          "--init-script=" + script,
          "-Ptenon.report=" + report,
          "tenonReport");
    }
  };

  /** A first run may download every dependency. */
  private static final int MOST_MINUTES = 10;

  private static final int LINES_SHOWN = 6;

  private final String title;
  private final String command;

  BuildTool(String title, String command) {
    this.title = title;
    this.command = command;
  }

  abstract boolean buildsIn(Path folder);

  abstract List<String> arguments(Path scratch, Path report) throws IOException;

  private static void copy(String resource, Path to) throws IOException {
    Files.createDirectories(requireNonNull(to.getParent()));
    try (InputStream in = requireNonNull(BuildTool.class.getResourceAsStream(resource))) {
      Files.copy(in, to);
    }
  }

  BuildReport ask(Path folder) throws InterruptedException {
    try {
      Path scratch = Files.createTempDirectory("tenon-lsp");
      try {
        return ask(folder, scratch);
      } finally {
        try (Stream<Path> all = Files.walk(scratch)) {
          all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
      }
    } catch (IOException e) {
      return BuildReport.failed(this + " could not be run in " + folder + ": " + e.getMessage());
    }
  }

  private BuildReport ask(Path folder, Path scratch) throws IOException, InterruptedException {
    Path report = Files.createFile(scratch.resolve("report.tsv"));
    Path log = scratch.resolve("log.txt");
    List<String> line = new ArrayList<>(List.of(executableIn(folder)));
    line.addAll(arguments(scratch, report));
    ProcessBuilder builder =
        new ProcessBuilder(line)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().putIfAbsent("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
        return BuildReport.failed(
            this + " did not end within " + MOST_MINUTES + " minutes in " + folder);
      }
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
    return process.exitValue() == 0
        ? BuildReport.read(Files.readAllLines(report), folder)
        : BuildReport.failed(this + " failed in " + folder + ": " + complaintIn(log));
  }

  private String executableIn(Path folder) {
    boolean onWindows = File.separatorChar == '\\';
    String ending = !onWindows ? "" : this == MAVEN ? ".cmd" : ".bat";
    Path wrapper = folder.resolve(command + "w" + ending);
    return Files.isExecutable(wrapper) ? wrapper.toString() : command + ending;
  }

  private static String complaintIn(Path log) throws IOException {
    return new String(Files.readAllBytes(log), UTF_8)
        .lines()
        .map(line -> line.replaceAll("\\e\\[[0-9;]*m|\\[ERROR] ?", "").strip())
        .filter(line -> !line.isEmpty())
        .limit(LINES_SHOWN)
        .collect(Collectors.joining("\n"));
  }

  @Override
  public String toString() {
    return title;
  }
}
