package dev.tenon.io.internal.files;

import dev.tenon.internal.format.Versions;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stream in one run. Its first opening reads it and keeps a copy, and later ones read the copy as
 * far as it has got. Unless all of it is asked for, only its start is kept, in memory. Thread-safe.
 */
final class StreamCopy implements Input.Opener, Closeable {
  private static final int MOST_HELD_IN_ANY_HEAP = 8 << 20;
  private static final int MOST_HELD =
      (int) Math.min(MOST_HELD_IN_ANY_HEAP, Runtime.getRuntime().maxMemory() / 64);

  private final Input.Opener stream;
  private byte[] held = {};
  private @Nullable RandomAccessFile rest;
  private @Nullable Path restPath;
  private long size;
  private boolean keepsWhole;
  private boolean opened;
  private boolean hasStopped;
  private boolean isComplete;

  private StreamCopy(Input.Opener stream, boolean keepsWhole) {
    this.stream = stream;
    this.keepsWhole = keepsWhole;
  }

  static StreamCopy of(Input.Opener stream, Versions run) {
    StreamCopy copy = new StreamCopy(stream, run.copiesWholeStreams());
    run.keep(copy);
    return copy;
  }

  @Override
  public synchronized void keepWhole() {
    keepsWhole = true;
  }

  @Override
  public synchronized InputStream open() throws IOException {
    InputStream bytes = opened ? new Replay() : new Recording(stream.open());
    opened = true;
    return bytes;
  }

  private synchronized void add(byte[] bytes, int from, int count) throws IOException {
    if (hasStopped || count <= 0) {
      isComplete |= !hasStopped && count < 0;
      return;
    }
    int fitting = (int) Math.max(0, Math.min(count, MOST_HELD - size));
    if (fitting > 0) {
      if (size + fitting > held.length) {
        held = Arrays.copyOf(held, (int) Math.min(MOST_HELD, 2 * size + fitting));
      }
      System.arraycopy(bytes, from, held, (int) size, fitting);
      size += fitting;
    }
    if (fitting < count && keepsWhole) {
      restAt(size).write(bytes, from + fitting, count - fitting);
      size += count - fitting;
    }
    hasStopped = fitting < count && !keepsWhole;
  }

  private RandomAccessFile restAt(long position) throws IOException {
    if (rest == null) {
      restPath = Files.createTempFile("tenon-", ".tmp");
      rest = new RandomAccessFile(restPath.toFile(), "rw");
      // Where an open file can lose its name, not even a killed process leaves it behind.
      boolean unused = restPath.toFile().delete();
    }
    rest.seek(position - MOST_HELD);
    return rest;
  }

  private synchronized int copy(long position, byte[] into, int from, int most) throws IOException {
    if (position >= size) {
      if (isComplete) {
        return -1;
      }
      throw new IOException("no more of the stream has been kept");
    } else if (position >= MOST_HELD) {
      return restAt(position).read(into, from, most);
    }
    int count = (int) Math.min(most, Math.min(size, MOST_HELD) - position);
    System.arraycopy(held, (int) position, into, from, count);
    return count;
  }

  @Override
  public synchronized void close() throws IOException {
    hasStopped = true;
    isComplete = false;
    size = 0;
    held = new byte[0];
    if (rest != null && restPath != null) {
      rest.close();
      Files.deleteIfExists(restPath);
    }
  }

  private final class Recording extends BlockStream {
    private final InputStream original;

    Recording(InputStream original) {
      this.original = original;
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
      int count = original.read(into, from, most);
      add(into, from, count);
      return count;
    }

    @Override
    public int available() throws IOException {
      return original.available();
    }

    @Override
    public void close() throws IOException {
      original.close();
    }
  }

  private final class Replay extends BlockStream {
    private long position;

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
      int count = most == 0 ? 0 : copy(position, into, from, most);
      position += Math.max(0, count);
      return count;
    }

    /** By this, a gzip stream knows that another member follows. */
    @Override
    public int available() {
      synchronized (StreamCopy.this) {
        return position < size ? 1 : 0;
      }
    }
  }

  private abstract static class BlockStream extends InputStream {
    @Override
    public abstract int read(byte[] into, int from, int most) throws IOException;

    @Override
    public final int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
  }
}
