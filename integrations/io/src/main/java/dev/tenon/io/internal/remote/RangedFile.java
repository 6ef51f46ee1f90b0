package dev.tenon.io.internal.remote;

import dev.tenon.internal.Interrupts;
import dev.tenon.io.connector.RemoteStore;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import java.util.OptionalLong;
import org.apache.commons.io.IOUtils;

/**
 * A file whose server gives any range of one version. A range is fetched whole, so that no
 * connection waits for a slow run.
 */
public final class RangedFile implements RemoteFile {
  private final String name;
  private final long size;
  private final byte[] start;
  private final Ranges ranges;

  /** Makes the requests, and ends the run if one fails for good. */
  interface Ranges {
    InputStream open(long from, long to);
  }

  private RangedFile(String name, long size, byte[] start, Ranges ranges) {
    this.name = name;
    this.size = size;
    this.start = start;
    this.ranges = ranges;
  }

  public static RangedFile in(RemoteStore store, URI uri, RemoteStore.Entry entry, String name) {
    return new RangedFile(
        name,
        entry.size(),
        new byte[0],
        (from, to) -> {
          try {
            return store.read(uri, entry.version(), from, to);
          } catch (NoSuchFileException e) {
            throw ReadErrors.changed(name);
          } catch (IOException e) {
            throw ReadErrors.ofStore(name, e);
          }
        });
  }

  /** A file whose first block is on its way, and will be kept. */
  static RangedFile startingWith(InputStream firstBlock, String name, long size, Ranges ranges) {
    byte[] start = new byte[(int) Math.min(size, BlockChannel.SMALLEST_BLOCK)];
    RangedFile file = new RangedFile(name, size, start, ranges);
    file.fill(start, 0, firstBlock);
    return file;
  }

  public long size() {
    return size;
  }

  @Override
  public OptionalLong knownSize() {
    return OptionalLong.of(size);
  }

  public SeekableByteChannel channel() {
    return new BlockChannel(
        size, start, (from, into) -> fill(into, from, ranges.open(from, from + into.length)));
  }

  @Override
  public InputStream open() {
    return Channels.newInputStream(channel());
  }

  private void fill(byte[] into, long from, InputStream firstBody) {
    Retries retries = new Retries(name);
    int filled = 0;
    for (InputStream body = firstBody; ; body = ranges.open(from + filled, from + into.length)) {
      int before = filled;
      IOException failure;
      try {
        while (filled < into.length) {
          int count = body.read(into, filled, into.length - filled);
          if (count < 0) {
            throw new EOFException();
          }
          filled += count;
        }
        // Only a body that has shown its end leaves its connection free for the next request.
        int unused = body.read();
        return;
      } catch (IOException e) {
        if (filled == into.length) {
          return;
        }
        failure = e;
      } finally {
        IOUtils.closeQuietly(body);
      }
      Interrupts.throwIfInterrupted();
      retries.after(failure, filled > before);
    }
  }
}
