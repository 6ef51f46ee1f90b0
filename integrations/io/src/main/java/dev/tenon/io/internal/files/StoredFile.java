package dev.tenon.io.internal.files;

import dev.tenon.internal.cluster.FileStore;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.List;

/**
 * A file that every machine of a cluster can read.
 *
 * @param name what problems call it
 */
public record StoredFile(FileStore store, URI uri, String name, long size)
    implements Seekable, Input.Opener, Serializable {
  /** The file at a URI, or the parts of the folder there. */
  static List<Input> inputsAt(FileStore store, URI uri, String name) throws IOException {
    FileStore.Entry entry = store.find(uri).orElseThrow(() -> PartFolders.missing(name));
    if (!entry.isFolder()) {
      return List.of(new StoredFile(store, entry.uri(), name, entry.size()).input());
    }
    String folder = name.endsWith("/") ? name : name + "/";
    return PartFolders.parts(name, store.list(uri)).stream()
        .map(part -> new StoredFile(store, part.uri(), folder + part.name(), part.size()).input())
        .toList();
  }

  public Input input() {
    return new Input(name, this, FileNames.isGzip(name) ? null : this);
  }

  @Override
  public SeekableByteChannel channel() throws IOException {
    return store.read(uri);
  }

  @Override
  public InputStream open() throws IOException {
    return Channels.newInputStream(channel());
  }
}
