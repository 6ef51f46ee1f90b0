package dev.tenon.io.internal.files;

import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.cluster.FileStore;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A version of a file that every machine of a cluster can read.
 *
 * @param name what problems call it
 */
public record StoredFile(
    FileStore store, URI uri, String name, long size, long modified, List<String> folders)
    implements Pinned, Serializable {
  /** The file at a URI, or the parts of the folder there. */
  static List<Input> inputsAt(Cluster cluster, URI uri, String name, @Nullable Glob glob)
      throws IOException {
    FileStore.Entry entry =
        cluster.files().find(uri).orElseThrow(() -> FolderListing.missing(name));
    if (!entry.isFolder()) {
      if (glob != null) {
        throw FolderListing.notAFolder(name);
      }
      return List.of(input(cluster, entry, name, List.of()));
    }
    String folder = name.endsWith("/") ? name : name + "/";
    return FolderListing.of(
            name, entry, (each, wanted) -> entriesOf(cluster.files(), each, wanted), glob)
        .stream()
        .map(part -> input(cluster, part.place(), folder + part.path(), part.folders()))
        .toList();
  }

  private static List<FolderListing.Entry<FileStore.Entry>> entriesOf(
      FileStore store, FileStore.Entry folder, Predicate<String> wanted) throws IOException {
    return store.list(folder.uri()).stream()
        .filter(each -> wanted.test(each.name()))
        .map(
            each -> new FolderListing.Entry<>(each, each.name(), each.isFolder(), each.size() == 0))
        .toList();
  }

  private static Input input(
      Cluster cluster, FileStore.Entry listed, String name, List<String> folders) {
    FileStore.Entry first = cluster.versions().first(listed.uri(), listed);
    return new StoredFile(
            cluster.files(), first.uri(), name, first.size(), first.modified(), folders)
        .input();
  }

  public Input input() {
    return new Input(name, this, FileNames.isPacked(name) ? null : this).in(folders);
  }

  /**
   * A store has no identity of a file, so it cannot tell one that was replaced or has grown from
   * one that changed.
   */
  @Override
  public State state() throws IOException {
    return store
            .find(uri)
            .filter(now -> now.size() == size && now.modified() == modified)
            .isPresent()
        ? State.INTACT
        : State.CHANGED;
  }

  @Override
  public boolean isLocal() {
    return "file".equals(uri.getScheme());
  }

  @Override
  public SeekableByteChannel unchecked() throws IOException {
    return store.read(uri);
  }
}
