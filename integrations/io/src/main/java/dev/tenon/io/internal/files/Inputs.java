package dev.tenon.io.internal.files;

import static java.util.Objects.requireNonNull;

import dev.tenon.Rows;
import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.spi.ValidSource;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** What a format was asked to read. It is looked up anew for each run. */
@FunctionalInterface
public interface Inputs {
  List<Input> list() throws IOException;

  /** Rows with one split for each input. */
  default <T> Rows<T> rows(Function<Input, Source.Split<T>> toSplit) {
    ValidSource<T> source = () -> list().stream().map(toSplit).toList();
    return Rows.from(source);
  }

  /** Files, and folders of part files. */
  static Inputs of(Path... paths) {
    List<Path> given = List.of(paths);
    return () -> {
      List<Input> inputs = new ArrayList<>();
      for (Path path : given) {
        inputs.addAll(filesAt(path));
      }
      return inputs;
    };
  }

  /** The same by their URIs, and entries of local archives. */
  static Inputs of(URI... uris) {
    List<URI> given = List.of(uris);
    return () -> {
      List<Input> inputs = new ArrayList<>();
      for (URI uri : given) {
        if (Uris.isInArchive(uri)) {
          inputs.add(new Input(uri.toString(), () -> Uris.openInArchive(uri), null));
        } else {
          inputs.addAll(filesAt(Uris.toPath(uri)));
        }
      }
      return inputs;
    };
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
    return () -> List.of(new Input("stream", once, null));
  }

  private static List<Input> filesAt(Path path) throws IOException {
    if (Files.notExists(path)) {
      throw new TenonException("cannot read " + path + ": there is no such file or folder");
    }
    List<Path> files = Files.isDirectory(path) ? partsOf(path) : List.of(path);
    return files.stream().map(Inputs::file).toList();
  }

  private static Input file(Path path) {
    String name = path.toString();
    if (!Files.isRegularFile(path)) {
      // On Java 17 a channel's stream fails on a pipe, where it seeks to answer available().
      return new Input(name, () -> new FileInputStream(path.toFile()), null);
    }
    // Another file system may unpack or fetch the whole file for each piece, as a zip's does.
    boolean seekable =
        !FileNames.isGzip(name) && path.getFileSystem().equals(FileSystems.getDefault());
    return new Input(name, () -> Files.newInputStream(path), seekable ? path : null);
  }

  private static List<Path> partsOf(Path folder) throws IOException {
    List<Path> parts = new ArrayList<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.filter(Inputs::isVisible).sorted(FileNames.PART_ORDER).toList()) {
        if (Files.isDirectory(entry)) {
          throw new TenonException(
              "cannot read " + folder + ": it holds the folder " + entry + "; name what to read");
        }
        if (Files.size(entry) > 0) {
          parts.add(entry);
        }
      }
    }
    return parts;
  }

  /** Leaves out {@code _SUCCESS}, checksums, unfinished output and Excel's lock files. */
  private static boolean isVisible(Path entry) {
    String name = String.valueOf(entry.getFileName());
    return !name.startsWith(".") && !name.startsWith("_") && !name.startsWith("~$");
  }
}
