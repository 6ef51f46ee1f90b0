package dev.tenon.parquet.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** A file from some place on. Several may take turns on one channel, which none of them closes. */
final class FileBytes extends InputStream {
  /** The JDK keeps a buffer as large as a thread's longest read. */
  private static final int MOST_AT_ONCE = 1 << 17;

  private final SeekableByteChannel file;
  private long position;

  FileBytes(SeekableByteChannel file, long position) {
    this.file = file;
    this.position = position;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    int count =
        file.position(position).read(ByteBuffer.wrap(into, offset, Math.min(length, MOST_AT_ONCE)));
    position += Math.max(0, count);
    return count;
  }
}
