package dev.tenon.io.internal.files;

import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.format.Versions;
import dev.tenon.io.connector.RemoteStore;
import dev.tenon.io.internal.remote.RemoteStores;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Files, folders of part files, and entries of local archives. */
record NamedInputs(List<Location> locations, @Nullable Glob glob) implements Inputs {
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
              : StoredFile.inputsAt(cluster, shared, location.sharedName(), glob));
    }
    return inputs;
  }

  @Override
  public List<URI> uris() {
    return locations.stream().map(Location::uri).toList();
  }

  private List<Input> here(Location location, Versions versions) throws IOException {
    if (location instanceof Location.ByUri named) {
      URI uri = named.uri();
      if (glob == null && Uris.isInArchive(uri)) {
        return List.of(new Input(uri.toString(), () -> Uris.openInArchive(uri), null));
      } else if (RemoteStores.isHttp(uri)) {
        return RemoteInputs.overHttp(uri, glob, versions);
      }
      RemoteStore store = RemoteStores.of(uri);
      if (store != null) {
        return RemoteInputs.in(store, uri, glob, versions);
      }
    }
    Path path = location.path();
    if (Files.notExists(path)) {
      throw FolderListing.missing(path.toString());
    } else if (!Files.isDirectory(path)) {
      if (glob != null) {
        throw FolderListing.notAFolder(path.toString());
      }
      return List.of(file(path, versions));
    }
    List<Input> inputs = new ArrayList<>();
    for (FolderListing.Found<Path> each :
        FolderListing.of(path.toString(), path, NamedInputs::entriesOf, glob)) {
      inputs.add(file(each.place(), versions).in(each.folders()));
    }
    return inputs;
  }

  private static Input file(Path path, Versions versions) throws IOException {
    String name = path.toString();
    if (!Files.isRegularFile(path)) {
      // On Java 17 a channel's stream fails on a pipe, where it seeks to answer available().
      return new Input(
          name, StreamCopy.of(() -> new FileInputStream(path.toFile()), versions), null);
    }
    Pinned file = versions.first(path.toRealPath(), PathVersion.of(path)).at(path);
    if (file.size() == 0) {
      // The files of /proc have no size, and yet have content.
      return new Input(name, () -> Files.newInputStream(path), null);
    }
    // Another file system may unpack or fetch the whole file for each piece, as a zip's does.
    return new Input(name, file, !FileNames.isPacked(name) && file.isLocal() ? file : null);
  }

  private static List<FolderListing.Entry<Path>> entriesOf(Path folder, Predicate<String> wanted)
      throws IOException {
    List<FolderListing.Entry<Path>> entries = new ArrayList<>();
    try (Stream<Path> paths = Files.list(folder)) {
      for (Path path : paths.toList()) {
        String name = PathStore.nameOf(path);
        // Another run's unfinished output may be gone before it can be measured.
        if (wanted.test(name) && !leadsBack(path, folder)) {
          entries.add(
              new FolderListing.Entry<>(
                  path,
                  name,
                  Files.isDirectory(path),
                  Files.exists(path) && Files.size(path) == 0));
        }
      }
    }
    return entries;
  }

  private static boolean leadsBack(Path link, Path folder) throws IOException {
    return Files.isSymbolicLink(link)
        && Files.isDirectory(link)
        && folder.toRealPath().startsWith(link.toRealPath());
  }
}
