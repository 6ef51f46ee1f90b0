package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.cluster.FileStore;
import dev.tenon.internal.cluster.TaskWrite;
import dev.tenon.internal.disk.Sorter;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.format.Load;
import dev.tenon.spi.Codec;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run's folder of parts, which may lie in {@code key=value} folders. */
final class FolderWrite<T> implements TaskWrite<T>, Load<T>, Load.Buffers {
  private static final String SUCCESS = "_SUCCESS";

  private final FileStore store;
  private final Swap swap;
  private final PartFiles<T> parts;
  private final @Nullable Function<T, List<Problem>> limits;
  private final Map<Integer, Long> kept = new TreeMap<>();

  /** Those whose rows wait to be sorted into files, which a failed run is spared. */
  private final Queue<Sink.Writer<T>> unclosed = new ArrayDeque<>();

  /** For use inside a user's sink, which passes on nothing of the run. */
  private final Workspace ownMemory = new Workspace(Runtime.getRuntime().maxMemory() / 8, 1, null);

  private Load.Buffers buffers = this;

  FolderWrite(
      FileStore store, URI target, String name, TaskFormat<T> format, Partitioning<T> partitioning)
      throws IOException {
    if (store.find(target).filter(FileStore.Entry::isFolder).isPresent()) {
      refuseOtherFiles(store, target, name, "");
    }
    this.store = store;
    swap = new Swap(store, target, name);
    parts = new PartFiles<>(store, swap.scratch(), name, format, partitioning);
    try {
      limits = parts.limits();
      store.create(Swap.child(swap.scratch(), PartFiles.OPEN)).close();
    } catch (IOException | RuntimeException e) {
      Cleanup.after(e, swap::discard);
      throw e;
    }
  }

  /** A mistyped name must not cost a user a folder of something else. */
  private static void refuseOtherFiles(FileStore store, URI folder, String name, String path)
      throws IOException {
    for (FileStore.Entry entry : store.list(folder)) {
      String own = entry.name();
      boolean isOutput =
          own.startsWith(PartFiles.PART)
              || own.startsWith("_")
              || (own.startsWith(".") && own.endsWith(".crc"))
              || own.equals(".DS_Store");
      if (entry.isFolder() && PartitionNames.isPartition(own)) {
        refuseOtherFiles(store, entry.uri(), name, path + own + "/");
      } else if (entry.isFolder() || !isOutput) {
        throw new TenonException(
            ("cannot write " + name + ": the whole folder would be replaced, and it holds ")
                + (path + own + ", which is not a part of an earlier output"));
      }
    }
  }

  @Override
  public @Nullable Parts<T> parts() {
    return store == PathStore.INSTANCE ? null : parts;
  }

  @Override
  public void keep(int part, long attempt) {
    kept.put(part, attempt);
  }

  @Override
  public void join(Run run) {
    buffers = run;
  }

  @Override
  public <V> SortedBuffer<V> buffer(Codec<V> codec, Comparator<V> order) {
    return new Sorter<>(ownMemory, codec, order);
  }

  @Override
  public List<Problem> problemsOf(T row) {
    return limits == null ? List.of() : limits.apply(row);
  }

  @Override
  public Sink.Writer<T> writer(int part) throws IOException {
    keep(part, 0);
    Sink.Writer<T> writer = parts.writer(part, 0, buffers);
    if (!(writer instanceof PartitionWriter)) {
      return writer;
    }
    unclosed.add(writer);
    return new Sink.Writer<>() {
      @Override
      public void write(T row) throws IOException {
        writer.write(row);
      }
    };
  }

  @Override
  public void prepare() throws IOException {
    try (ownMemory) {
      while (!unclosed.isEmpty()) {
        unclosed.remove().close();
      }
    }
    for (Map.Entry<Integer, Long> part : kept.entrySet()) {
      URI folder = parts.folderOf(part.getKey(), part.getValue());
      if (store.find(folder).isPresent()) {
        merge(folder, swap.fresh());
      }
    }
    kept.clear();
  }

  private void merge(URI from, URI into) throws IOException {
    if (store.find(into).filter(FileStore.Entry::isFolder).isEmpty()) {
      store.move(from, into);
      return;
    }
    for (FileStore.Entry entry : store.list(from)) {
      merge(entry.uri(), Swap.child(into, entry.name()));
    }
  }

  @Override
  public void commit() throws IOException {
    prepare();
    boolean isEmpty = store.find(swap.fresh()).isEmpty();
    if (isEmpty) {
      // A store makes a folder only for a file.
      store.create(Swap.child(swap.fresh(), SUCCESS)).close();
    }
    swap.publish(isEmpty ? null : SUCCESS);
  }

  @Override
  public void abort() throws IOException {
    ownMemory.close();
    swap.discard();
  }
}
