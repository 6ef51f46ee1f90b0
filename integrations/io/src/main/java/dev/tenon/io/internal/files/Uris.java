package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;

/** What a URI means in this JVM. It is looked up when a run starts, and not before. */
final class Uris {
  private Uris() {}

  /** The path in whichever installed file system serves the URI's scheme. */
  static Path toPath(URI uri) {
    try {
      return uri.getScheme() == null ? Path.of(uri.getPath()) : Path.of(uri);
    } catch (FileSystemNotFoundException | ProviderNotFoundException e) {
      throw new TenonException(
          ("cannot open " + uri + ": no file system serves " + uri.getScheme() + ":")
              + " here; put a java.nio.file provider for it on the class path, or pass a stream",
          e);
    } catch (IllegalArgumentException e) {
      throw new TenonException("cannot open " + uri + ": " + e.getMessage(), e);
    }
  }

  /** Whether it names an entry of a local archive, as a packaged class path resource does. */
  static boolean isInArchive(URI uri) {
    String text = uri.toString();
    // With a host, the JDK would fetch even a file: URL over the network.
    return text.startsWith("jar:file:///")
        || (text.startsWith("jar:file:") && !text.startsWith("jar:file://"));
  }

  static InputStream openInArchive(URI uri) throws IOException {
    URLConnection entry = uri.toURL().openConnection();
    // A cached archive would stay open, and the next run would not read it anew.
    entry.setUseCaches(false);
    return entry.getInputStream();
  }
}
