package dev.tenon.avro;

import dev.tenon.TenonException;
import dev.tenon.io.connector.FileRange;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;
import org.jspecify.annotations.Nullable;

/** The blocks of a container file that belong to a range. */
final class Container implements Closeable {
  private static final int MARKER = DataFileConstants.SYNC_SIZE;

  /** A block starts with two numbers of up to ten bytes. */
  private static final int BLOCK_HEADER = 20;

  private final String name;
  private final SeekableByteChannel file;
  private final DataFileReader<Object> reader;
  private final long end;

  interface Use<R> {
    R of(Container container) throws IOException;
  }

  /** Opens it for a use, and closes it if that fails. */
  static <R> R open(FileRange range, Use<R> use) throws IOException {
    SeekableByteChannel file = range.channel();
    try {
      return use.of(new Container(range, file));
    } catch (IOException | RuntimeException e) {
      try (file) {
        throw e;
      }
    }
  }

  private Container(FileRange range, SeekableByteChannel file) throws IOException {
    this.file = file;
    name = range.name();
    end = Math.min(range.to(), file.size());
    if (!Arrays.equals(bytesAt(0, DataFileConstants.MAGIC.length), DataFileConstants.MAGIC)) {
      throw new TenonException(
          name + ": it is not an Avro container file, which starts with Obj and has its schema");
    }
    try {
      reader = new DataFileReader<>(new Input(file), new GenericDatumReader<>());
    } catch (IOException | AvroRuntimeException e) {
      throw damaged("its header cannot be read", e);
    }
    // Avro's reader takes a last block that is cut short for the end of the file.
    if (!Arrays.equals(
        bytesAt(reader.previousSync() - MARKER, MARKER), bytesAt(file.size() - MARKER, MARKER))) {
      throw new TenonException(
          name + ": it ends in the middle of a block; it was cut short, or is still being written");
    }
    if (range.from() > 0) {
      reader.sync(range.from());
    }
  }

  String name() {
    return name;
  }

  Schema schema() {
    return reader.getSchema();
  }

  /** The bytes of so many rows. */
  record Block(ByteBuffer bytes, long rows) {}

  @Nullable Block nextBlock() throws IOException {
    long start = reader.previousSync();
    if (reader.pastSync(end)) {
      return null;
    }
    try {
      ByteBuffer bytes = reader.nextBlock();
      return new Block(bytes, reader.getBlockCount());
    } catch (AvroRuntimeException | NoSuchElementException e) {
      throw damaged("the block at byte " + start + " cannot be read", e);
    }
  }

  /** From the blocks' headers alone. */
  long countRows() throws IOException {
    long rows = 0;
    for (long at = reader.previousSync(); at < Math.min(end + MARKER, file.size()); ) {
      byte[] bytes = bytesAt(at, BLOCK_HEADER);
      ByteArrayInputStream rest = new ByteArrayInputStream(bytes);
      Decoder header = DecoderFactory.get().directBinaryDecoder(rest, null);
      rows += header.readLong();
      long size = header.readLong();
      if (size < 0 || size > file.size()) {
        throw new IOException("the block at byte " + at + " is damaged");
      }
      at += bytes.length - rest.available() + size + MARKER;
    }
    return rows;
  }

  /** It leaves the file's position as it was. */
  private byte[] bytesAt(long position, int most) throws IOException {
    long before = file.position();
    byte[] bytes = Channels.newInputStream(file.position(position)).readNBytes(most);
    file.position(before);
    return bytes;
  }

  TenonException damaged(String what, Exception cause) {
    return new TenonException(
        name
            + ": "
            + what
            + ": "
            + Objects.requireNonNullElse(cause.getMessage(), "the file is damaged or cut short"),
        cause);
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private record Input(SeekableByteChannel file) implements SeekableInput {
    @Override
    public void seek(long position) throws IOException {
      file.position(position);
    }

    @Override
    public long tell() throws IOException {
      return file.position();
    }

    @Override
    public long length() throws IOException {
      return file.size();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return file.read(ByteBuffer.wrap(into, offset, length));
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
