package dev.tenon.io.internal.files;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that can be read in any order. */
public interface Seekable {
  long size() throws IOException;

  SeekableByteChannel channel() throws IOException;

  static Seekable of(Path path) {
    return new Seekable() {
      @Override
      public long size() throws IOException {
        return Files.size(path);
      }

      @Override
      public SeekableByteChannel channel() throws IOException {
        return Files.newByteChannel(path);
      }
    };
  }
}
