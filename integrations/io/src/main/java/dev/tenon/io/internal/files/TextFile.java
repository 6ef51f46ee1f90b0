package dev.tenon.io.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** A file in which a line can be found by its bytes, and read from there. Thread-safe. */
public final class TextFile {
  private static final int BUFFER_BYTES = 1 << 16;

  private final String name;
  private final Seekable bytes;
  private final Charset charset;
  private final long start;
  private final long size;

  /** How many lines come before each of some places where a line starts. */
  private final TreeMap<Long, Long> linesBefore = new TreeMap<>();

  /** How many line ends some bytes hold, and whether a double quote is among them. */
  record Counted(long lines, boolean hasQuote) {}

  private TextFile(String name, Seekable bytes, Charset charset, long start) throws IOException {
    this.name = name;
    this.bytes = bytes;
    this.charset = charset;
    this.start = start;
    size = bytes.size();
    linesBefore.put(start, 0L);
  }

  /**
   * The input as such a file, or null if it is a stream, packed, remote, or in an encoding where a
   * line end's byte may mean something else.
   */
  public static @Nullable TextFile of(Input input, Charset given) throws IOException {
    Seekable bytes = input.file();
    if (bytes == null || !bytes.suitsPiecesOfText()) {
      return null;
    }
    try (BOMInputStream marked = input.openMarked()) {
      Charset charset = Input.charsetOf(marked, given);
      boolean byteWise =
          charset.equals(UTF_8)
              || (charset.canEncode()
                  && charset.newEncoder().maxBytesPerChar() == 1
                  && Arrays.equals("\r\n".getBytes(charset), "\r\n".getBytes(UTF_8)));
      return byteWise
          ? new TextFile(
              input.name(), bytes, charset, marked.hasBOM() ? marked.getBOM().length() : 0)
          : null;
    }
  }

  String name() {
    return name;
  }

  long size() {
    return size;
  }

  /** Where a line of the file starts, counted from 1. */
  public long startOfLine(long line) throws IOException {
    return after(start, line - 1);
  }

  synchronized long linesBefore(long lineStart) throws IOException {
    Map.Entry<Long, Long> known = requireNonNull(linesBefore.floorEntry(lineStart));
    if (known.getKey() == lineStart) {
      return known.getValue();
    }
    long lines = known.getValue() + count(known.getKey(), lineStart).lines;
    linesBefore.put(lineStart, lines);
    return lines;
  }

  /** The text between the starts of two lines, as UTF-8 that has yet to be checked. */
  public InputStream utf8(long from, long to) throws IOException {
    return Input.inUtf8(
        Channels.newInputStream(new Stretch(bytes.channel(), from, Math.min(to, size))), charset);
  }

  public Reader text(long from, long to) throws IOException {
    return Channels.newReader(
        new Stretch(bytes.channel(), from, to), charset.newDecoder(), BUFFER_BYTES);
  }

  Counted count(long from, long to) throws IOException {
    try (Stretch stretch = new Stretch(bytes.channel(), from, to)) {
      ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
      byte[] array = buffer.array();
      long lines = 0;
      boolean hasQuote = false;
      boolean afterReturn = false;
      for (int count = stretch.read(buffer); count >= 0; count = stretch.read(buffer.clear())) {
        // One char for each byte, so that the JDK's vectorised search can be used.
        String text = new String(array, 0, count, ISO_8859_1);
        hasQuote |= text.indexOf('"') >= 0;
        for (int at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) {
          lines++;
        }
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
          lines += (at == 0 ? afterReturn : array[at - 1] == '\r') ? 0 : 1;
        }
        afterReturn = count == 0 ? afterReturn : array[count - 1] == '\r';
      }
      return new Counted(lines, hasQuote);
    }
  }

  /** The place after so many line ends, or the end of the file. */
  public long after(long from, long lineEnds) throws IOException {
    if (from >= size || lineEnds == 0) {
      return from;
    }
    try (Stretch stretch = new Stretch(bytes.channel(), from, size)) {
      ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES / 4);
      long offset = from;
      long lines = 0;
      byte previous = 0;
      for (int count = stretch.read(buffer); count >= 0; count = stretch.read(buffer.clear())) {
        for (int i = 0; i < count; i++) {
          byte next = buffer.array()[i];
          if (previous == '\r' && next == '\n') {
            previous = next;
            continue;
          }
          if (lines == lineEnds) {
            return offset + i;
          }
          lines += next == '\n' || next == '\r' ? 1 : 0;
          previous = next;
        }
        offset += count;
      }
      return offset;
    }
  }

  /** Some of a file's bytes. */
  private static final class Stretch implements ReadableByteChannel {
    private final SeekableByteChannel file;
    private final long from;
    private long left;
    private boolean placed;

    Stretch(SeekableByteChannel file, long from, long to) {
      this.file = file;
      this.from = from;
      left = to - from;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
      if (left <= 0) {
        return -1;
      }
      if (!placed) {
        file.position(from);
        placed = true;
      }
      int limit = into.limit();
      int count = file.read(into.limit((int) Math.min(limit, into.position() + left)));
      into.limit(limit);
      left -= Math.max(0, count);
      return count;
    }

    @Override
    public boolean isOpen() {
      return file.isOpen();
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
