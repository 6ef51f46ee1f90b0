package dev.tenon.io.internal.connector;

import dev.tenon.TenonException;
import dev.tenon.io.connector.FileFormat;
import dev.tenon.io.connector.FileRange;
import dev.tenon.io.internal.files.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;

/** Some bytes of an input, as a connector sees them. */
record InputRange(Input input, long from, long to) implements FileRange {
  static InputRange whole(Input input) {
    return new InputRange(input, 0, Long.MAX_VALUE);
  }

  @Override
  public String name() {
    return input.name();
  }

  @Override
  public InputStream stream() throws IOException {
    return input.openBytes();
  }

  @Override
  public SeekableByteChannel channel() throws IOException {
    return input.openSeekable(Long.MAX_VALUE, IOException::new);
  }

  long lines(FileFormat.Splittable format) {
    try {
      return from == to ? 0 : format.lines(this);
    } catch (IOException | TenonException foundAgainWhenItIsRead) {
      return 0;
    }
  }
}
