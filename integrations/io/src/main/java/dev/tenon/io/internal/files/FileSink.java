package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.TenonException;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.format.Addressed;
import dev.tenon.internal.format.ChunkWriter;
import dev.tenon.internal.format.Load;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Writes rows to one file or stream. Parts follow each other, so they must come in order. */
public final class FileSink<T> implements Cluster.Writable<T>, Addressed {
  private static final int GZIP_BUFFER_BYTES = 1 << 16;

  private final RecordSchema<T> schema;
  private final Destination destination;
  private final RowEncoder.Factory<T> format;

  private final RowEncoder.@Nullable Factory<T> rowsAlone;
  private final @Nullable TaskFormat<T> inTasks;

  /** A sink that one thread writes, which on a cluster is the driver's. */
  public FileSink(RecordSchema<T> schema, Destination destination, RowEncoder.Factory<T> format) {
    this(schema, destination, format, null, null);
  }

  /**
   * A sink whose work can be shared out.
   *
   * @param rowsAlone encodes rows with nothing before them, as bytes that can follow any others
   * @param inTasks the format as a cluster's tasks write it
   */
  public FileSink(
      RecordSchema<T> schema,
      Destination destination,
      RowEncoder.Factory<T> format,
      RowEncoder.@Nullable Factory<T> rowsAlone,
      @Nullable TaskFormat<T> inTasks) {
    this.rowsAlone = rowsAlone;
    this.inTasks = inTasks;
    this.schema = schema;
    this.destination = destination;
    this.format = format;
  }

  @Nullable Function<T, List<Problem>> limits() {
    return format.limits();
  }

  @Override
  public List<Address> addresses() {
    URI uri = destination.uri();
    return uri == null ? List.of() : List.of(new Address(uri.toString(), List.of(), ""));
  }

  @Override
  public Optional<RecordSchema<T>> schema() {
    return Optional.of(schema);
  }

  @Override
  public Write<T> begin() {
    try {
      return writeTo(destination.opener().open());
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  @Override
  public Write<T> begin(Cluster cluster) {
    URI shared = destination.shared().get();
    if (shared == null || (inTasks == null && "file".equals(shared.getScheme()))) {
      return begin();
    }
    try {
      return inTasks == null
          ? writeTo(Swap.file(cluster.files(), shared, destination.name()))
          : new FolderWrite<>(cluster.files(), shared, destination.name(), inTasks);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private Write<T> writeTo(Destination.Staged staged) {
    Function<T, List<Problem>> limits = limits();
    return limits == null ? new FileWrite(staged) : new LimitedWrite(staged, limits);
  }

  private TenonException unwritable(Exception thrown) {
    Throwable cause = thrown instanceof UncheckedIOException ? thrown.getCause() : thrown;
    String reason =
        cause instanceof CharacterCodingException
            ? "a value has a character that the charset cannot encode"
            : String.valueOf(cause);
    return new TenonException("cannot write " + destination.name() + ": " + reason, cause);
  }

  private class FileWrite implements Write<T>, Writer<T> {
    private final Destination.Staged staged;
    private OutputStream out;
    private @Nullable RowEncoder<T> encoder;
    private int lastPart = -1;
    private boolean partOpen;
    private boolean finished;

    FileWrite(Destination.Staged staged) {
      this.staged = staged;
      this.out = staged.stream();
    }

    /** Started late, as only what fails after {@code begin} is aborted. */
    private RowEncoder<T> encoder() throws IOException {
      if (encoder == null) {
        if (FileNames.isGzip(destination.name())) {
          out = new GZIPOutputStream(out, GZIP_BUFFER_BYTES);
        }
        encoder = format.start(out);
      }
      return encoder;
    }

    @Override
    public Writer<T> writer(int part) {
      if (partOpen || part <= lastPart) {
        throw new IllegalStateException("the parts of one file are written one by one, in order");
      }
      lastPart = part;
      partOpen = true;
      return rowsAlone == null ? this : new Chunks(this, rowsAlone);
    }

    @Override
    public void write(T row) {
      try {
        encoder().write(row);
      } catch (IOException | UncheckedIOException e) {
        throw unwritable(e);
      }
    }

    @Override
    public void close() {
      partOpen = false;
      try {
        encoder().flush();
      } catch (IOException | UncheckedIOException e) {
        throw unwritable(e);
      }
    }

    @Override
    public void prepare() {
      try {
        if (!finished) {
          encoder().finish();
        }
        finished = true;
      } catch (IOException | UncheckedIOException e) {
        throw unwritable(e);
      }
    }

    @Override
    public void commit() {
      // A user's sink around this one may not have passed `prepare` on.
      prepare();
      try {
        staged.publish();
      } catch (IOException e) {
        throw unwritable(e);
      }
    }

    @Override
    public void abort() throws IOException {
      Closeable unfinished = encoder == null || finished ? null : encoder::discard;
      IOUtils.close(unfinished, out, staged.stream(), staged::discard);
    }
  }

  private final class LimitedWrite extends FileWrite implements Load<T> {
    private final Function<T, List<Problem>> limits;

    LimitedWrite(Destination.Staged staged, Function<T, List<Problem>> limits) {
      super(staged);
      this.limits = limits;
    }

    @Override
    public void join(Run run) {}

    @Override
    public List<Problem> problemsOf(T row) {
      return limits.apply(row);
    }
  }

  private final class Chunks implements ChunkWriter<T> {
    private final FileWrite file;
    private final RowEncoder.Factory<T> rows;

    Chunks(FileWrite file, RowEncoder.Factory<T> rows) {
      this.file = file;
      this.rows = rows;
    }

    @Override
    public ChunkEncoder<T> newEncoder() throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      RowEncoder<T> encoder = rows.start(bytes);
      return batch -> {
        try {
          bytes.reset();
          for (int i = 0; i < batch.size(); i++) {
            encoder.write(batch.row(i));
          }
          encoder.flush();
          return bytes.toByteArray();
        } catch (IOException | UncheckedIOException e) {
          throw unwritable(e);
        }
      };
    }

    @Override
    public void append(byte[] chunk) {
      try {
        file.encoder().flush();
        file.out.write(chunk);
      } catch (IOException | UncheckedIOException e) {
        throw unwritable(e);
      }
    }

    @Override
    public void write(T row) {
      file.write(row);
    }

    @Override
    public void close() {
      file.close();
    }
  }
}
