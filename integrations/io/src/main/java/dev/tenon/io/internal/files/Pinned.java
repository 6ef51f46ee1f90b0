package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.io.internal.remote.ReadErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.OptionalLong;

/**
 * One version of a file, which is all that a run may read of it. What is appended later is left
 * out, and any other change ends the run.
 */
interface Pinned extends Seekable, Input.Opener {
  /** What has become of the version at the file's place. */
  enum State {
    INTACT,
    /** Another file has its name, or none has. What was opened before is still the old one. */
    REPLACED,
    CHANGED
  }

  String name();

  @Override
  long size();

  State state() throws IOException;

  /** Whether {@link #state} is so quick that it can be asked after every read. */
  boolean isLocal();

  /** Opens whatever is at the file's place now. */
  SeekableByteChannel unchecked() throws IOException;

  default TenonException changed() {
    return ReadErrors.changed(name());
  }

  @Override
  default SeekableByteChannel channel() throws IOException {
    return PinnedChannel.open(this);
  }

  @Override
  default InputStream open() throws IOException {
    return Channels.newInputStream(channel());
  }

  @Override
  default OptionalLong storedSize() {
    return OptionalLong.of(size());
  }
}
