package dev.tenon.io.internal.files;

import dev.tenon.internal.Cleanup;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import org.apache.commons.io.channels.FilterSeekableByteChannel;

/** Reads a {@link Pinned} version of a file, and no byte of another. */
final class PinnedChannel extends FilterSeekableByteChannel<SeekableByteChannel> {
  private final Pinned file;

  /** Counted here, as asking the file would be one more call of the system for each read. */
  private long position;

  private boolean replaced;

  private PinnedChannel(Pinned file, SeekableByteChannel opened) {
    super(opened);
    this.file = file;
  }

  static SeekableByteChannel open(Pinned file) throws IOException {
    SeekableByteChannel opened;
    try {
      opened = file.unchecked();
    } catch (NoSuchFileException | FileNotFoundException e) {
      throw file.changed();
    }
    Cleanup.onFailure(
        () -> {
          if (file.state() != Pinned.State.INTACT) {
            throw file.changed();
          }
        },
        opened::close);
    return new PinnedChannel(file, opened);
  }

  @Override
  public int read(ByteBuffer into) throws IOException {
    if (position >= file.size()) {
      return -1;
    }
    int limit = into.limit();
    int count =
        super.read(into.limit((int) Math.min(limit, into.position() + file.size() - position)));
    into.limit(limit);
    position += Math.max(0, count);
    if (count < 0 || file.isLocal()) {
      requireUnchanged();
    }
    return count;
  }

  private void requireUnchanged() throws IOException {
    Pinned.State state = replaced ? Pinned.State.REPLACED : file.state();
    replaced = state == Pinned.State.REPLACED;
    if (state == Pinned.State.CHANGED) {
      throw file.changed();
    }
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long position) throws IOException {
    super.position(position);
    this.position = position;
    return this;
  }

  @Override
  public long size() {
    return file.size();
  }

  @Override
  public void close() throws IOException {
    boolean due = isOpen() && !file.isLocal();
    super.close();
    if (due) {
      requireUnchanged();
    }
  }
}
