package dev.tenon.io.internal.files;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;

/** Bytes that can be read in any order. */
public interface Seekable {
  long size() throws IOException;

  SeekableByteChannel channel() throws IOException;
}
