package dev.tenon.io.internal.files;

import static java.util.Objects.requireNonNull;

import dev.tenon.Rows;
import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.format.Versions;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.apache.commons.io.input.CloseShieldInputStream;

/** What a format was asked to read. It is looked up anew for each run. */
@FunctionalInterface
public interface Inputs {
  /** The inputs, each in the version in which the run first met it. */
  List<Input> list(Versions versions) throws IOException;

  default List<Input> list() throws IOException {
    return list(new Versions());
  }

  /** The same on a cluster, where those that every machine can read are {@link StoredFile}s. */
  default List<Input> list(Cluster cluster) throws IOException {
    return list(cluster.versions());
  }

  /** The files and folders, as they were named. */
  default List<URI> uris() {
    return List.of();
  }

  /** Rows with one split for each input. On a cluster, the driver reads them. */
  default <T> Rows<T> rows(GeneratedSchema<T> schema, Function<Input, Source.Split<T>> toSplit) {
    return rowsOfParts(schema, input -> List.of(toSplit.apply(input)));
  }

  /** The same where an input may have several. */
  default <T> Rows<T> rowsOfParts(GeneratedSchema<T> schema, Splitter<T> splitter) {
    return Rows.from(new FileSource<>(schema, this, splitter, null, any -> true));
  }

  /** The same in a format that a cluster's tasks can read. */
  default <T> Rows<T> rowsIn(TaskFormat<T> format) {
    return Rows.from(
        new FileSource<>(
            format.schema(), this, input -> List.of(format.split(input)), format, any -> true));
  }

  /** Makes the splits of an input. */
  interface Splitter<T> {
    List<Source.Split<T>> splitsOf(Input input) throws IOException;
  }

  /** Files, and folders of part files. */
  static Inputs of(Path... paths) {
    return new NamedInputs(List.of(paths).stream().map(Location::of).toList(), null);
  }

  /** The same by their URIs, and entries of local archives. */
  static Inputs of(URI... uris) {
    return new NamedInputs(List.of(uris).stream().map(Location::of).toList(), null);
  }

  /** The files in and below a folder whose paths from there fit a glob. */
  static Inputs of(Path folder, String glob) {
    return new NamedInputs(List.of(Location.of(folder)), Glob.ofPaths(glob));
  }

  static Inputs of(URI folder, String glob) {
    return new NamedInputs(List.of(Location.of(folder)), Glob.ofPaths(glob));
  }

  /** A caller's stream, which serves one run and is left open. */
  static Inputs of(InputStream stream) {
    requireNonNull(stream, "stream");
    AtomicBoolean used = new AtomicBoolean();
    Input.Opener once =
        () -> {
          if (used.getAndSet(true)) {
            throw new TenonException(
                "a stream can be read only once; to run the rows again, read a file");
          }
          return CloseShieldInputStream.wrap(stream);
        };
    return run -> List.of(new Input("stream", StreamCopy.of(once, run), null));
  }
}
