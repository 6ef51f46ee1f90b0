package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.cluster.TaskWrite;
import dev.tenon.internal.format.Load;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes the parts of a folder.
 *
 * @param name what errors call the output
 */
record PartFiles<T>(
    StagedFolder.Opener opener, String name, TaskFormat<T> format, Partitioning<T> partitioning)
    implements TaskWrite.Parts<T> {
  private FileSink<T> sink(int part, long attempt, List<String> folders) {
    String extension = format.extensionFor(name) + Packing.of(name).extension;
    return format.sink(new Destination(name, () -> opener.open(part, attempt, folders, extension)));
  }

  @Override
  public @Nullable Function<T, List<Problem>> limits() {
    return partitioning.limits(sink(0, 0, List.of()).limits());
  }

  @Override
  public Sink.Writer<T> writer(int part, long attempt, Load.Buffers buffers) throws IOException {
    opener.requireReachable();
    PartitionWriter.Opener<T> files = folders -> open(sink(part, attempt, folders));
    return partitioning.keys().isEmpty()
        ? files.open(List.of())
        : new PartitionWriter<>(partitioning, buffers, files);
  }

  private Sink.Writer<T> open(FileSink<T> sink) throws IOException {
    Sink.Write<T> file = sink.begin();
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
