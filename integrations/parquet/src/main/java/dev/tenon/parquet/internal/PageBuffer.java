package dev.tenon.parquet.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;

/** Room for one page after another: in the heap, or for a huge page in a mapped temporary file. */
final class PageBuffer {
  /** Each column of each thread has a page, and DuckDB writes pages of up to 100 MB. */
  private static final long MOST_IN_HEAP = Math.max(2 << 20, Runtime.getRuntime().maxMemory() / 64);

  private static final int ZEROS_AT_ONCE = 1 << 16;

  private ByteBuffer heap = ByteBuffer.allocate(0);
  private ByteBuffer mapped = heap;

  static boolean isHuge(int length) {
    return length > MOST_IN_HEAP;
  }

  /** So many bytes, little-endian, which are good until the next call. */
  ByteBuffer of(int length, boolean huge) throws IOException {
    // The next page is often a little longer.
    int capacity = (int) Math.min(Integer.MAX_VALUE, length + length / 16L);
    if (huge && mapped.capacity() < length) {
      mapped = map(capacity);
    } else if (!huge && heap.capacity() < length) {
      heap = ByteBuffer.allocate(capacity);
    }
    return (huge ? mapped : heap).slice(0, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static ByteBuffer map(int length) throws IOException {
    try (FileChannel file =
        FileChannel.open(
            Files.createTempFile("tenon-", ".tmp"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE)) {
      // Written first, so that a full disk is an exception here and not a crash in a codec.
      ByteBuffer zeros = ByteBuffer.allocate(ZEROS_AT_ONCE);
      for (long written = 0; written < length; ) {
        written += file.write(zeros.clear());
      }
      return file.map(FileChannel.MapMode.READ_WRITE, 0, length);
    }
  }

  /** Reads as much as a buffer holds, unless the stream ends first, and says how much. */
  @SuppressWarnings("ByteBufferBackingArray") // It has one, and the offset is added.
  static int fill(ByteBuffer into, InputStream in) throws IOException {
    return into.hasArray()
        ? in.readNBytes(into.array(), into.arrayOffset(), into.limit())
        : IOUtils.read(Channels.newChannel(in), into.duplicate());
  }
}
