package dev.tenon.io.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** A file in which a line can be found by its bytes, and read from there. Thread-safe. */
public final class TextFile {
  private static final int BUFFER_BYTES = 1 << 16;

  private final String name;
  private final Path path;
  private final Charset charset;
  private final long start;
  private final long size;

  /** How many lines come before each of some places where a line starts. */
  private final TreeMap<Long, Long> linesBefore = new TreeMap<>();

  /** How far a pass over lines came. */
  private record Reached(long offset, long lines) {}

  private TextFile(String name, Path path, Charset charset, long start) throws IOException {
    this.name = name;
    this.path = path;
    this.charset = charset;
    this.start = start;
    size = Files.size(path);
    linesBefore.put(start, 0L);
  }

  /**
   * The input as such a file, or null if it is a stream, packed, or in an encoding where a line
   * end's byte may mean something else.
   */
  public static @Nullable TextFile of(Input input, Charset given) throws IOException {
    Path path = input.file();
    if (path == null) {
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
              input.name(), path, charset, marked.hasBOM() ? marked.getBOM().length() : 0)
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

  /** The place after so many line ends, or the end of the file. */
  public long after(long offset, long lineEnds) throws IOException {
    return pass(offset, size, lineEnds).offset;
  }

  synchronized long linesBefore(long lineStart) throws IOException {
    Map.Entry<Long, Long> known = requireNonNull(linesBefore.floorEntry(lineStart));
    long lines = known.getValue() + pass(known.getKey(), lineStart, Long.MAX_VALUE).lines;
    linesBefore.put(lineStart, lines);
    return lines;
  }

  /** The text from the start of a line on. */
  public Reader text(long from) throws IOException {
    return text(from, size);
  }

  Reader text(long from, long to) throws IOException {
    return Channels.newReader(
        new Stretch(Files.newByteChannel(path), from, to), charset.newDecoder(), BUFFER_BYTES);
  }

  private Reached pass(long from, long to, long mostLines) throws IOException {
    if (from >= to || mostLines == 0) {
      return new Reached(from, 0);
    }
    try (Stretch stretch = new Stretch(Files.newByteChannel(path), from, to)) {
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
          if (lines == mostLines) {
            return new Reached(offset + i, lines);
          }
          lines += next == '\n' || next == '\r' ? 1 : 0;
          previous = next;
        }
        offset += count;
      }
      return new Reached(offset, lines);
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
