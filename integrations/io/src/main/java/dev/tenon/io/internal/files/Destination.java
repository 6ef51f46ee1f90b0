package dev.tenon.io.internal.files;

import static java.util.Objects.requireNonNull;

import dev.tenon.TenonException;
import dev.tenon.internal.format.Addressed;
import dev.tenon.io.connector.RemoteStore;
import dev.tenon.io.internal.remote.RemoteStores;
import dev.tenon.io.internal.remote.Secrets;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a format was asked to write.
 *
 * @param name what errors call it
 * @param shared gives its place on a cluster, or null if only this JVM can reach it
 * @param uri null for a stream
 */
public record Destination(
    String name, Opener opener, Supplier<@Nullable URI> shared, @Nullable URI uri) {
  Destination(String name, Opener opener) {
    this(name, opener, () -> null, null);
  }

  /** Starts one run's output. */
  public interface Opener {
    Staged open() throws IOException;
  }

  /** Bytes on their way. The stream is closed before they are published or discarded. */
  public interface Staged {
    OutputStream stream();

    /** Does all that may still fail, short of publishing. */
    default void prepare() throws IOException {}

    default void publish() throws IOException {}

    default void discard() throws IOException {}
  }

  /** A file, which is replaced whole or not at all. */
  public static Destination of(Path path) {
    return new Destination(
        path.toString(), () -> open(path), Location.of(path)::shared, Location.of(path).uri());
  }

  /** The same by its URI. */
  public static Destination of(URI uri) {
    String name = Secrets.without(uri);
    return new Destination(name, () -> open(uri, name), Location.of(uri)::shared, uri);
  }

  /** A caller's stream, which is left open and cannot be rolled back. */
  public static Destination of(OutputStream stream) {
    requireNonNull(stream, "stream");
    return new Destination("stream", () -> direct(CloseShieldOutputStream.wrap(stream)));
  }

  /** Its place, for lineage. A stream has none. */
  public List<Addressed.Address> addresses() {
    return uri == null
        ? List.of()
        : List.of(new Addressed.Address(Secrets.without(uri), List.of(), ""));
  }

  /** What a run throws when writing here fails. */
  public TenonException unwritable(Exception thrown) {
    Throwable cause = thrown instanceof UncheckedIOException ? thrown.getCause() : thrown;
    String reason =
        cause instanceof CharacterCodingException
            ? "a value has a character that the charset cannot encode"
            : String.valueOf(cause);
    return new TenonException("cannot write " + name + ": " + reason, cause);
  }

  private static Staged open(URI uri, String name) throws IOException {
    Uris.requireWritable(uri);
    RemoteStore store = RemoteStores.of(uri);
    return store == null ? open(Uris.toPath(uri)) : UploadedFile.alone(store, uri, name);
  }

  private static Staged open(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new TenonException("cannot write " + path + ": it is a folder");
    }
    // A move asks only whether the folder may be changed.
    if (Files.exists(path) && !Files.isWritable(path)) {
      throw new TenonException("cannot write " + path + ": it is read-only");
    }
    // Moving a file onto a pipe or a device would replace it.
    return Files.exists(path) && !Files.isRegularFile(path)
        ? direct(Files.newOutputStream(path))
        : StagedFile.beside(path);
  }

  static Staged direct(OutputStream stream) {
    return () -> stream;
  }
}
