package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.io.connector.RemoteStore;
import dev.tenon.io.internal.remote.RemoteStores;
import dev.tenon.io.internal.remote.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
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
      String mend =
          String.valueOf(uri.getScheme()).matches("(?i)s3a?")
              ? "dev.tenon:tenon-s3"
              : "a java.nio.file provider for it";
      throw new TenonException(
          ("cannot open " + Secrets.without(uri) + ": no file system serves " + uri.getScheme())
              + (": here; put " + mend + " on the class path, or pass a stream"),
          e);
    } catch (IllegalArgumentException e) {
      throw new TenonException("cannot open " + Secrets.without(uri) + ": " + e.getMessage(), e);
    }
  }

  static void requireWritable(URI uri) {
    if (RemoteStores.isHttp(uri)) {
      throw new TenonException(
          ("cannot write " + Secrets.without(uri) + ": " + uri.getScheme() + ": can only be read;")
              + " write a file or a stream, and send that");
    }
  }

  /** Whether its form alone shows that it is no file. */
  static boolean endsAsFolder(URI uri) {
    return "".equals(uri.getRawPath()) || uri.toString().endsWith("/");
  }

  static URI asFolder(URI uri) {
    return uri.toString().endsWith("/") ? uri : URI.create(uri + "/");
  }

  /** What has this name in a folder whose URI ends with a slash. */
  static URI child(URI folder, String name) {
    return URI.create(folder + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20"));
  }

  /** The place of an entry of such a folder. */
  static URI of(RemoteStore.Entry entry, URI folder) {
    URI own = child(folder, entry.name());
    return entry.isFolder() ? URI.create(own + "/") : own;
  }

  /** The same for all ways to escape a place in a store. It may hold a secret. */
  static String decoded(URI uri) {
    return uri.getScheme() + ":" + uri.getSchemeSpecificPart();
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
