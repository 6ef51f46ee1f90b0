package dev.tenon.io.internal.files;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;

/** Bytes that can be read in any order. */
public interface Seekable {
  long size() throws IOException;

  SeekableByteChannel channel() throws IOException;

  /** Whether text should be cut for threads. Each piece takes several small reads to place. */
  default boolean suitsPiecesOfText() {
    return true;
  }
}
