package dev.tenon.internal.disk;

import dev.tenon.TenonException;
import dev.tenon.internal.Interrupts;
import dev.tenon.internal.codec.ByteDecoder;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A temporary file of blocks, which only its owner can read. Thread-safe.
 *
 * <p>Not a {@code FileChannel}, which the interrupt of one reader would close for all.
 */
public final class SpillFile {
  private final Path path;
  private final RandomAccessFile file;
  private long length;
  private volatile boolean closed;

  /** Where some bytes lie. */
  public record Block(SpillFile file, long offset, int length) {
    public ByteDecoder read() {
      return file.read(offset, length);
    }
  }

  private SpillFile(Path path) throws IOException {
    this.path = path;
    try {
      file = new RandomAccessFile(path.toFile(), "rw");
    } finally {
      // Where an open file can lose its name, not even a killed process leaves it behind.
      delete();
    }
  }

  static SpillFile in(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      return new SpillFile(Files.createTempFile(folder, "tenon-", ".spill"));
    } catch (IOException e) {
      throw failure(folder, e);
    }
  }

  public synchronized long length() {
    return length;
  }

  synchronized void overwrite(long offset, byte[] bytes) {
    Interrupts.throwIfInterrupted();
    try {
      file.seek(offset);
      file.write(bytes);
    } catch (IOException e) {
      throw failure(path.getParent(), e);
    }
  }

  public synchronized Block append(byte[] bytes) {
    overwrite(length, bytes);
    length += bytes.length;
    return new Block(this, length - bytes.length, bytes.length);
  }

  public synchronized ByteDecoder read(long offset, int count) {
    Interrupts.throwIfInterrupted();
    byte[] bytes = new byte[count];
    try {
      file.seek(offset);
      file.readFully(bytes);
    } catch (IOException e) {
      throw failure(path.getParent(), e);
    }
    return new ByteDecoder(bytes);
  }

  boolean isClosed() {
    return closed;
  }

  synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    try {
      file.close();
    } catch (IOException e) {
      // Nothing in the file is wanted any more.
    }
    delete();
  }

  private void delete() {
    boolean unused = path.toFile().delete();
  }

  private static TenonException failure(@Nullable Path folder, IOException cause) {
    return new TenonException(
        "the rows do not fit in memory, and cannot be kept in "
            + folder
            + ": "
            + cause
            + "; make room there, or choose another folder with spillTo(...)",
        cause);
  }
}
