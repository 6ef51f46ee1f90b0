package dev.tenon.io.internal.files;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/** Passes bytes on, and throws where the next are not UTF-8. */
public final class CheckedUtf8 extends InputStream {
  private static final int BUFFER_BYTES = 1 << 16;

  private final InputStream source;
  private final Utf8Buffer in;

  public CheckedUtf8(InputStream source) {
    this.source = source;
    in = new Utf8Buffer(source, BUFFER_BYTES);
  }

  @Override
  public int read() throws IOException {
    int next = in.peek();
    in.position += next == Utf8Buffer.END ? 0 : 1;
    return next;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (in.peek() == Utf8Buffer.END) {
      return IOUtils.EOF;
    }
    int count = Math.min(length, in.limit - in.position);
    System.arraycopy(in.bytes, in.position, into, offset, count);
    in.position += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
