package dev.tenon.io.internal.files;

import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.cluster.FileStore;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.nio.channels.SeekableByteChannel;
import java.util.List;

/**
 * A version of a file that every machine of a cluster can read.
 *
 * @param name what problems call it
 */
public record StoredFile(FileStore store, URI uri, String name, long size, long modified)
    implements Pinned, Serializable {
  /** The file at a URI, or the parts of the folder there. */
  static List<Input> inputsAt(Cluster cluster, URI uri, String name) throws IOException {
    FileStore.Entry entry = cluster.files().find(uri).orElseThrow(() -> PartFolders.missing(name));
    if (!entry.isFolder()) {
      return List.of(input(cluster, entry, name));
    }
    String folder = name.endsWith("/") ? name : name + "/";
    return PartFolders.parts(name, cluster.files().list(uri)).stream()
        .map(part -> input(cluster, part, folder + part.name()))
        .toList();
  }

  private static Input input(Cluster cluster, FileStore.Entry listed, String name) {
    FileStore.Entry first = cluster.versions().first(listed.uri(), listed);
    return new StoredFile(cluster.files(), first.uri(), name, first.size(), first.modified())
        .input();
  }

  public Input input() {
    return new Input(name, this, FileNames.isGzip(name) ? null : this);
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
