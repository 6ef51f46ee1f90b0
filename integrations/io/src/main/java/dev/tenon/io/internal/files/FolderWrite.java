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
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A folder of parts on a cluster. Every attempt at a part has a file of its own. */
final class FolderWrite<T> implements TaskWrite<T>, Load<T> {
  private static final String PART = "part-";

  /** An empty file that shows tasks that the write is going on, and that they see its folder. */
  private static final String OPEN = "open";

  private final FileStore store;
  private final Swap swap;
  private final Attempts<T> attempts;
  private final @Nullable Function<T, List<Problem>> limits;
  private final Map<Integer, Long> kept = new TreeMap<>();

  FolderWrite(FileStore store, URI target, String name, TaskFormat<T> format) throws IOException {
    refuseOtherFiles(store, target, name);
    this.store = store;
    swap = new Swap(store, target, name);
    String extension = format.extensionFor(name) + (FileNames.isGzip(name) ? ".gz" : "");
    attempts = new Attempts<>(store, swap.scratch(), name, extension, format);
    limits = attempts.limits();
    store.create(Swap.child(swap.scratch(), OPEN)).close();
  }

  /** A mistyped name must not cost a user a folder of something else. */
  private static void refuseOtherFiles(FileStore store, URI target, String name)
      throws IOException {
    if (store.find(target).filter(FileStore.Entry::isFolder).isEmpty()) {
      return;
    }
    for (FileStore.Entry entry : store.list(target)) {
      String own = entry.name();
      boolean isOutput =
          own.startsWith(PART)
              || own.startsWith("_")
              || (own.startsWith(".") && own.endsWith(".crc"));
      if (entry.isFolder() || !isOutput) {
        throw new TenonException(
            ("cannot write " + name + ": the whole folder would be replaced, and it holds ")
                + (own + ", which is not a part of an earlier output"));
      }
    }
  }

  private record Attempts<T>(
      FileStore store, URI folder, String name, String extension, TaskFormat<T> format)
      implements Parts<T> {
    URI fileOf(int part, long attempt) {
      return Swap.child(folder, part + "-" + attempt);
    }

    private FileSink<T> sink(int part, long attempt) {
      return format.sink(
          new Destination(name, () -> Destination.direct(store.create(fileOf(part, attempt)))));
    }

    @Override
    public @Nullable Function<T, List<Problem>> limits() {
      return sink(0, 0).limits();
    }

    @Override
    public Sink.Writer<T> writer(int part, long attempt) throws IOException {
      if (store.find(Swap.child(folder, OPEN)).isEmpty()) {
        throw new TenonException(
            ("cannot write " + name + ": a task does not see the folder that the driver made;")
                + " give a place that all the machines share");
      }
      Sink.Write<T> file = sink(part, attempt).begin();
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

  @Override
  public Parts<T> parts() {
    return attempts;
  }

  @Override
  public void keep(int part, long attempt) {
    kept.put(part, attempt);
  }

  @Override
  public void join(Run run) {}

  @Override
  public List<Problem> problemsOf(T row) {
    return limits == null ? List.of() : limits.apply(row);
  }

  @Override
  public Sink.Writer<T> writer(int part) throws IOException {
    keep(part, 0);
    return attempts.writer(part, 0);
  }

  @Override
  public void prepare() throws IOException {
    for (Map.Entry<Integer, Long> part : kept.entrySet()) {
      URI file = attempts.fileOf(part.getKey(), part.getValue());
      String number = String.format(Locale.ROOT, "%05d", part.getKey());
      store.move(file, Swap.child(swap.fresh(), PART + number + attempts.extension));
    }
    kept.clear();
  }

  @Override
  public void commit() throws IOException {
    prepare();
    swap.publish("_SUCCESS");
  }

  @Override
  public void abort() throws IOException {
    swap.discard();
  }
}
