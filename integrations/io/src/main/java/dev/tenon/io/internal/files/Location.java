package dev.tenon.io.internal.files;

import dev.tenon.io.internal.remote.RemoteStores;
import dev.tenon.io.internal.remote.Secrets;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file or a folder as a user named it. It is looked up when a run starts, and not before. */
sealed interface Location {
  static Location of(Path path) {
    return new ByPath(path);
  }

  static Location of(URI uri) {
    return new ByUri(uri);
  }

  /** Where it is in this JVM. */
  Path path();

  URI uri();

  /** Where it is on a cluster, or null if only this JVM can reach it. */
  @Nullable URI shared();

  /** What problems call it on a cluster: the same as here, where it can be reached here. */
  String sharedName();

  /** A path. */
  record ByPath(Path path) implements Location {
    @Override
    public URI uri() {
      return path.toAbsolutePath().normalize().toUri();
    }

    @Override
    public @Nullable URI shared() {
      boolean isPipeOrDevice =
          Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
      return path.getFileSystem().equals(FileSystems.getDefault()) && !isPipeOrDevice
          ? path.toAbsolutePath().toUri()
          : null;
    }

    @Override
    public String sharedName() {
      return path.toString();
    }
  }

  /** A URI. */
  record ByUri(URI uri) implements Location {
    @Override
    public Path path() {
      return Uris.toPath(uri);
    }

    @Override
    public @Nullable URI shared() {
      if ("file".equals(uri.getScheme())) {
        return of(path()).shared();
      }
      return "jar".equals(uri.getScheme()) || RemoteStores.isHttp(uri) ? null : uri;
    }

    @Override
    public String sharedName() {
      return "file".equals(uri.getScheme()) ? path().toString() : Secrets.without(uri);
    }
  }
}
