package dev.tenon.io.internal.files;

import dev.tenon.internal.cluster.FileStore;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Files, folders of part files, and entries of local archives. */
record NamedInputs(List<Location> locations) implements Inputs {
  @Override
  public List<Input> list() throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (Location location : locations) {
      inputs.addAll(here(location));
    }
    return inputs;
  }

  @Override
  public List<Input> list(FileStore store) throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (Location location : locations) {
      URI shared = location.shared();
      inputs.addAll(
          shared == null
              ? here(location)
              : StoredFile.inputsAt(store, shared, location.sharedName()));
    }
    return inputs;
  }

  @Override
  public List<URI> uris() {
    return locations.stream().map(Location::uri).toList();
  }

  private static List<Input> here(Location location) throws IOException {
    if (location instanceof Location.ByUri named && Uris.isInArchive(named.uri())) {
      return List.of(
          new Input(named.uri().toString(), () -> Uris.openInArchive(named.uri()), null));
    }
    Path path = location.path();
    if (Files.notExists(path)) {
      throw PartFolders.missing(path.toString());
    }
    return (Files.isDirectory(path) ? partsOf(path) : List.of(path))
        .stream().map(NamedInputs::file).toList();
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
    return new Input(name, new WholeFile(path), seekable ? Seekable.of(path) : null);
  }

  private record WholeFile(Path path) implements Input.Opener {
    @Override
    public InputStream open() throws IOException {
      return Files.newInputStream(path);
    }

    @Override
    public OptionalLong storedSize() throws IOException {
      return OptionalLong.of(Files.size(path));
    }
  }

  private static List<Path> partsOf(Path folder) throws IOException {
    List<FileStore.Entry> entries = new ArrayList<>();
    try (Stream<Path> paths = Files.list(folder)) {
      for (Path path : paths.toList()) {
        String name = String.valueOf(path.getFileName());
        // Another run's unfinished output may be gone before it can be measured.
        if (PartFolders.isVisible(name)) {
          entries.add(
              new FileStore.Entry(path.toUri(), name, Files.size(path), Files.isDirectory(path)));
        }
      }
    }
    return PartFolders.parts(folder.toString(), entries).stream()
        .map(part -> folder.resolve(part.name()))
        .toList();
  }
}
