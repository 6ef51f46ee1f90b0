package dev.tenon.consumers;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/** Tenon's artifacts, as the build has installed them in a repository of this module's own. */
final class Installed {
  static final Path REPOSITORY = Path.of("target/repository").toAbsolutePath();
  static final String VERSION = fromTheBuild("tenon.version");

  /** The user's own repository, which is only read, for the libraries that it already has. */
  static final Path LIBRARIES = Path.of(fromTheBuild("tenon.localRepository"));

  private Installed() {}

  static Path file(String artifact, String extension) {
    return REPOSITORY.resolve(
        "dev/tenon/%1$s/%2$s/%1$s-%2$s.%3$s".formatted(artifact, VERSION, extension));
  }

  static Path jar(String artifact) {
    return file(artifact, "jar");
  }

  static String fromTheBuild(String property) {
    return requireNonNull(System.getProperty(property), "these tests run in `mvn verify`");
  }
}
