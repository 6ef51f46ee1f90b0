package dev.tenon.io.internal.files;

import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.cluster.FileStore;
import dev.tenon.internal.format.Versions;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Files, folders of part files, and entries of local archives. */
record NamedInputs(List<Location> locations) implements Inputs {
  @Override
  public List<Input> list(Versions versions) throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (Location location : locations) {
      inputs.addAll(here(location, versions));
    }
    return inputs;
  }

  @Override
  public List<Input> list(Cluster cluster) throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (Location location : locations) {
      URI shared = location.shared();
      inputs.addAll(
          shared == null
              ? here(location, cluster.versions())
              : StoredFile.inputsAt(cluster, shared, location.sharedName()));
    }
    return inputs;
  }

  @Override
  public List<URI> uris() {
    return locations.stream().map(Location::uri).toList();
  }

  private static List<Input> here(Location location, Versions versions) throws IOException {
    if (location instanceof Location.ByUri named && Uris.isInArchive(named.uri())) {
      return List.of(
          new Input(named.uri().toString(), () -> Uris.openInArchive(named.uri()), null));
    }
    Path path = location.path();
    if (Files.notExists(path)) {
      throw PartFolders.missing(path.toString());
    }
    List<Input> inputs = new ArrayList<>();
    for (Path each : Files.isDirectory(path) ? partsOf(path) : List.of(path)) {
      inputs.add(file(each, versions));
    }
    return inputs;
  }

  private static Input file(Path path, Versions versions) throws IOException {
    String name = path.toString();
    if (!Files.isRegularFile(path)) {
      // On Java 17 a channel's stream fails on a pipe, where it seeks to answer available().
      return new Input(name, () -> new FileInputStream(path.toFile()), null);
    }
    Pinned file = versions.first(path.toRealPath(), PathVersion.of(path)).at(path);
    if (file.size() == 0) {
      // The files of /proc have no size, and yet have content.
      return new Input(name, () -> Files.newInputStream(path), null);
    }
    // Another file system may unpack or fetch the whole file for each piece, as a zip's does.
    return new Input(name, file, !FileNames.isGzip(name) && file.isLocal() ? file : null);
  }

  private static List<Path> partsOf(Path folder) throws IOException {
    List<FileStore.Entry> entries = new ArrayList<>();
    try (Stream<Path> paths = Files.list(folder)) {
      for (Path path : paths.toList()) {
        String name = String.valueOf(path.getFileName());
        // Another run's unfinished output may be gone before it can be measured.
        if (PartFolders.isVisible(name)) {
          entries.add(
              new FileStore.Entry(
                  path.toUri(), name, Files.size(path), Files.isDirectory(path), 0));
        }
      }
    }
    return PartFolders.parts(folder.toString(), entries).stream()
        .map(part -> folder.resolve(part.name()))
        .toList();
  }
}
