package dev.tenon.releases;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A line of {@code releases.txt}, and what the script {@code build} has made of it. */
record Release(String version, String commit) {

  /** Modules go by their folders in 0.1.0. Later releases have these elsewhere. */
  private static final Map<String, String> MOVED =
      Map.of(
          "integrations/cli",
          "tools/cli",
          "manual",
          "tests/manual",
          "sample-service",
          "sample-app/service",
          "sample-spark",
          "sample-app/spark");

  static List<Release> all() throws IOException {
    return Files.readAllLines(Path.of("releases.txt")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.strip().split("\\s+", -1))
        .map(words -> new Release(words[0], words[1]))
        .toList();
  }

  /** The one that shows each check to fail: what those tests name in it can never change. */
  static Release first() throws IOException {
    return all().get(0);
  }

  /** The release's own folder of a module. Skips the test if the release is not built. */
  Path module(String path) throws IOException {
    Path folder = Path.of("target/built", version).toAbsolutePath();
    Path mark = folder.resolve("built-from");
    boolean built = Files.exists(mark) && Files.readString(mark).strip().equals(commit);
    String advice = "Release " + version + " is not built. Run tests/releases/build.";
    if (!built && Boolean.getBoolean("tenon.requireReleases")) {
      throw new AssertionError(advice);
    }
    assumeTrue(built, advice);
    return folder.resolve(
        Files.exists(folder.resolve(path)) ? path : MOVED.getOrDefault(path, path));
  }

  /** The folders of the published modules. */
  List<String> published() throws IOException {
    try (Stream<Path> integrations = Files.list(module("integrations"))) {
      return Stream.concat(
              Stream.of("annotations", "runtime", "processor", "integrations/cli"),
              integrations.map(folder -> "integrations/" + folder.getFileName()).sorted())
          .distinct()
          .toList();
    }
  }

  Path jar(String module) throws IOException {
    return module(module).resolve("target/" + artifact(module) + "-" + version + ".jar");
  }

  static String artifact(String module) {
    return "tenon-" + Path.of(module).getFileName();
  }

  ClassPath jars() throws IOException {
    List<Path> jars = new ArrayList<>();
    for (String module : published()) {
      jars.add(jar(module));
    }
    return new ClassPath(jars);
  }

  /** What a module and its tests need beside Tenon. */
  ClassPath libraries(String module) throws IOException {
    return ClassPath.parse(Files.readString(module(module).resolve("target/libraries.txt")));
  }

  @Override
  public String toString() {
    return version;
  }
}
