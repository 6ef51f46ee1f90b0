package dev.tenon.internal.cluster;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.net.URI;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Optional;

/** Files by their URIs, the same from every machine of a cluster. */
public interface FileStore extends Serializable {
  /**
   * A file or a folder, with the last part of its path as its name, and the time of its last
   * change.
   */
  record Entry(URI uri, String name, long size, boolean isFolder, long modified) {}

  /** The URI in full, so that it means the same on any machine. */
  URI absolute(URI uri) throws IOException;

  Optional<Entry> find(URI uri) throws IOException;

  List<Entry> list(URI folder) throws IOException;

  SeekableByteChannel read(URI file) throws IOException;

  /** Makes a file, and any folders that are missing above it. */
  OutputStream create(URI file) throws IOException;

  /** Moves a file or a folder to a place that is free, making any folders above that. */
  void move(URI from, URI to) throws IOException;

  /** Deletes a file, or a folder with all that it holds, if it is there. */
  void delete(URI uri) throws IOException;
}
