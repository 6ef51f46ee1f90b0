package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.cluster.FileStore;
import dev.tenon.internal.cluster.TaskWrite;
import dev.tenon.internal.format.Load;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes the parts of a folder. Every attempt at a part has a folder of its own, laid out as the
 * output will be.
 *
 * @param name what errors call the output
 */
record PartFiles<T>(
    FileStore store, URI scratch, String name, TaskFormat<T> format, Partitioning<T> partitioning)
    implements TaskWrite.Parts<T> {
  static final String PART = "part-";

  /** An empty file that shows tasks that the write is going on, and that they see its folder. */
  static final String OPEN = "open";

  URI folderOf(int part, long attempt) {
    return Swap.child(scratch, part + "-" + attempt);
  }

  private FileSink<T> sink(URI file) {
    return format.sink(new Destination(name, () -> Destination.direct(store.create(file))));
  }

  @Override
  public @Nullable Function<T, List<Problem>> limits() {
    return partitioning.limits(sink(scratch).limits());
  }

  @Override
  public Sink.Writer<T> writer(int part, long attempt, Load.Buffers buffers) throws IOException {
    if (store.find(Swap.child(scratch, OPEN)).isEmpty()) {
      throw new TenonException(
          ("cannot write " + name + ": a task does not see the folder that the driver made;")
              + " give a place that all the machines share");
    }
    String file =
        String.format(
            Locale.ROOT,
            "%s%05d%s",
            PART,
            part,
            format.extensionFor(name) + Packing.of(name).extension);
    PartitionWriter.Opener<T> files =
        folders -> {
          URI folder = folderOf(part, attempt);
          for (String each : folders) {
            folder = Swap.child(folder, each);
          }
          return open(Swap.child(folder, file));
        };
    return partitioning.keys().isEmpty()
        ? files.open(List.of())
        : new PartitionWriter<>(partitioning, buffers, files);
  }

  private Sink.Writer<T> open(URI place) throws IOException {
    Sink.Write<T> file = sink(place).begin();
    Sink.Writer<T> rows = file.writer(0);
    return new Sink.Writer<>() {
      @Override
      public void write(T row) throws IOException {
        rows.write(row);
      }

      @Override
      public void close() throws IOException {
        try {
          rows.close();
          file.commit();
        } catch (IOException | RuntimeException e) {
          Cleanup.after(e, file::abort);
          throw e;
        }
      }
    };
  }
}
