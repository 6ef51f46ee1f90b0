package dev.tenon.io.internal.remote;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file that its server gives only from the start. It is copied to a temporary file as far as any
 * reader has got. After a break it is asked for again, and must start with the bytes of the copy.
 */
final class Download implements RemoteFile, Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final String name;
  private final OptionalLong size;
  private final boolean isGzipped;
  private final Supplier<InputStream> again;
  private final Retries retries;
  private final Path copyPath;
  private final RandomAccessFile copy;
  private @Nullable InputStream body;
  private long readOfBody;
  private long copied;
  private long copiedBeforeBody;
  private boolean isComplete;

  /**
   * Takes over a body that has not been read.
   *
   * @param isGzipped whether the server packed it for the way
   */
  Download(
      String name,
      InputStream body,
      OptionalLong size,
      boolean isGzipped,
      Supplier<InputStream> again)
      throws IOException {
    this.name = name;
    this.body = body;
    this.size = size;
    this.isGzipped = isGzipped;
    this.again = again;
    retries = new Retries(name);
    copyPath = Files.createTempFile("tenon-", ".tmp");
    copy = new RandomAccessFile(copyPath.toFile(), "rw");
    // Where an open file can lose its name, not even a killed process leaves it behind.
    boolean unused = copyPath.toFile().delete();
  }

  @Override
  public OptionalLong knownSize() {
    return isGzipped ? OptionalLong.empty() : size;
  }

  @Override
  public InputStream open() throws IOException {
    return isGzipped ? new GZIPInputStream(new Reading(), BUFFER_BYTES) : new Reading();
  }

  /** Copies all the rest, and so lets go of the connection. */
  synchronized void finish() throws IOException {
    while (!isComplete) {
      copyMore();
    }
  }

  private synchronized int read(long position, byte[] into, int from, int most) throws IOException {
    while (position >= copied && !isComplete) {
      copyMore();
    }
    copy.seek(position);
    return copy.read(into, from, most);
  }

  private void copyMore() throws IOException {
    if (body == null) {
      body = again.get();
      readOfBody = 0;
      copiedBeforeBody = copied;
    }
    byte[] bytes = new byte[BUFFER_BYTES];
    int count;
    try {
      count = body.read(bytes);
    } catch (IOException e) {
      dropBody();
      retries.after(e, copied > copiedBeforeBody);
      return;
    }
    if (count < 0 && readOfBody == copied) {
      isComplete = true;
      return;
    }
    byte[] known = new byte[(int) Math.max(0, Math.min(count, copied - readOfBody))];
    copy.seek(readOfBody);
    copy.readFully(known);
    if (count < 0 || !Arrays.equals(known, 0, known.length, bytes, 0, known.length)) {
      dropBody();
      throw ReadErrors.changed(name);
    }
    copy.write(bytes, known.length, count - known.length);
    readOfBody += count;
    copied = Math.max(copied, readOfBody);
  }

  private void dropBody() {
    IOUtils.closeQuietly(body);
    body = null;
  }

  @Override
  public synchronized void close() throws IOException {
    IOUtils.close(body, copy, () -> Files.deleteIfExists(copyPath));
  }

  private final class Reading extends InputStream {
    private long position;

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
      int count = most == 0 ? 0 : Download.this.read(position, into, from, most);
      position += Math.max(0, count);
      return count;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    /** By this, a gzip stream knows that another member may follow. */
    @Override
    public int available() {
      synchronized (Download.this) {
        return position < copied || !isComplete ? 1 : 0;
      }
    }
  }
}
