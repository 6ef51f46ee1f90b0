package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.internal.BatchBytes;
import dev.tenon.internal.format.ChunkWriter;
import dev.tenon.internal.format.ChunkWriter.Chunk;
import dev.tenon.internal.format.Load;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** One run's output to a {@link FileSink}, and the writer of each of its parts. */
class FileWrite<T> implements Sink.Write<T>, Sink.Writer<T> {

  private final Destination destination;
  private final RowEncoder.Factory<T> format;
  private final RowEncoder.@Nullable Factory<T> rowsAlone;
  private final Destination.Staged staged;
  private OutputStream out;
  private @Nullable RowEncoder<T> encoder;
  private int lastPart = -1;
  private boolean partOpen;
  private boolean finished;

  FileWrite(
      Destination destination,
      Destination.Staged staged,
      RowEncoder.Factory<T> format,
      RowEncoder.@Nullable Factory<T> rowsAlone) {
    this.destination = destination;
    this.format = format;
    this.rowsAlone = rowsAlone;
    this.staged = staged;
    this.out = staged.stream();
  }

  /** Started late, as only what fails after {@code begin} is aborted. */
  private RowEncoder<T> encoder() throws IOException {
    if (encoder == null) {
      out = Packing.of(destination.name()).pack(out);
      encoder = format.start(out);
    }
    return encoder;
  }

  @Override
  public Sink.Writer<T> writer(int part) {
    if (partOpen || part <= lastPart) {
      throw new IllegalStateException("the parts of one file are written one by one, in order");
    }
    lastPart = part;
    partOpen = true;
    return rowsAlone == null ? this : new Chunks(rowsAlone);
  }

  @Override
  public void write(T row) {
    try {
      encoder().write(row);
    } catch (IOException | UncheckedIOException e) {
      throw destination.unwritable(e);
    }
  }

  @Override
  public void close() {
    partOpen = false;
    try {
      encoder().flush();
    } catch (IOException | UncheckedIOException e) {
      throw destination.unwritable(e);
    }
  }

  @Override
  public void prepare() {
    try {
      if (!finished) {
        encoder().finish();
        staged.prepare();
      }
      finished = true;
    } catch (IOException | UncheckedIOException e) {
      throw destination.unwritable(e);
    }
  }

  @Override
  public void commit() {
    // A user's sink around this one may not have passed `prepare` on.
    prepare();
    try {
      staged.publish();
    } catch (IOException e) {
      throw destination.unwritable(e);
    }
  }

  @Override
  public void abort() throws IOException {
    Closeable unfinished = encoder == null || finished ? null : encoder::discard;
    IOUtils.close(unfinished, out, staged.stream(), staged::discard);
  }

  /** In a format that cannot hold every row. */
  static final class Limited<T> extends FileWrite<T> implements Load<T> {
    private final Function<T, List<Problem>> limits;

    Limited(
        Destination destination,
        Destination.Staged staged,
        RowEncoder.Factory<T> format,
        RowEncoder.@Nullable Factory<T> rowsAlone,
        Function<T, List<Problem>> limits) {
      super(destination, staged, format, rowsAlone);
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
    private final RowEncoder.Factory<T> rows;

    Chunks(RowEncoder.Factory<T> rows) {
      this.rows = rows;
    }

    @Override
    public boolean refusesUnfitRows() {
      return rows.refusesUnfitRows();
    }

    @Override
    public ChunkEncoder<T> newEncoder() throws IOException {
      // Its size is asked for each row, which the JDK's own takes a lock for.
      var bytes = UnsynchronizedByteArrayOutputStream.builder().get();
      RowEncoder<T> own = rows.start(bytes);
      return (batch, from) -> {
        try {
          bytes.reset();
          int next = from;
          while (next < batch.size() && bytes.size() < BatchBytes.LIMIT) {
            own.write(batch.row(next++));
          }
          own.flush();
          return new Chunk(bytes.toByteArray(), next - from);
        } catch (IOException | UncheckedIOException e) {
          throw destination.unwritable(e);
        }
      };
    }

    @Override
    public void append(byte[] chunk) {
      try {
        // It may put a packing stream in the place of the file's.
        RowEncoder<T> started = encoder();
        started.append(chunk, out);
      } catch (IOException | UncheckedIOException e) {
        throw destination.unwritable(e);
      }
    }

    @Override
    public void write(T row) {
      FileWrite.this.write(row);
    }

    @Override
    public void close() {
      FileWrite.this.close();
    }
  }
}
