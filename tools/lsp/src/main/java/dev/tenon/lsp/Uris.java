package dev.tenon.lsp;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/** Turns the editor's names of files into paths. */
final class Uris {
  private Uris() {}

  /** Nothing for what is no file, such as a class that the Java server shows from a jar. */
  static Optional<Path> pathOf(String uri) {
    try {
      // Editors leave letters outside ASCII as they are.
      return uri.startsWith("file:")
          ? Optional.of(Path.of(URI.create(URI.create(uri).toASCIIString())).normalize())
          : Optional.empty();
    } catch (IllegalArgumentException notAPath) {
      return Optional.empty();
    }
  }
}
