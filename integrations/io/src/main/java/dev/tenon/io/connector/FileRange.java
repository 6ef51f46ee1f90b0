package dev.tenon.io.connector;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;

/**
 * A file, and the bytes of it that one reader is to read: all, unless the format is {@link
 * FileFormat.Splittable}. Only Tenon implements it.
 *
 * <p>A name that ends in {@code .gz} or {@code .zst} is unpacked, and a file that changes while it
 * is read ends the run. Whoever opens it closes it.
 */
public interface FileRange {
  /** What problems call the file. */
  String name();

  /** The first byte of the range. */
  long from();

  /** The byte after its last, which may lie past the file's end. */
  long to();

  /** Opens the whole file, from its start. */
  InputStream stream() throws IOException;

  /** The same in any order. A stream or a packed file is first copied to a temporary file. */
  SeekableByteChannel channel() throws IOException;
}
