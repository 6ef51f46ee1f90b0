package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.cluster.TaskWrite;
import dev.tenon.internal.disk.Sorter;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.format.Load;
import dev.tenon.spi.Codec;
import java.io.IOException;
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
  private final StagedFolder folder;
  private final String name;
  private final PartFiles<T> parts;
  private final @Nullable Function<T, List<Problem>> limits;
  private final Map<Integer, Long> kept = new TreeMap<>();

  /** Those whose rows wait to be sorted into files, which a failed run is spared. */
  private final Queue<Sink.Writer<T>> unclosed = new ArrayDeque<>();

  /** For use inside a user's sink, which passes on nothing of the run. */
  private final Workspace ownMemory = new Workspace(Runtime.getRuntime().maxMemory() / 8, 1, null);

  private Load.Buffers buffers = this;

  FolderWrite(
      StagedFolder folder, String name, TaskFormat<T> format, Partitioning<T> partitioning) {
    this.folder = folder;
    this.name = name;
    parts = new PartFiles<>(folder.opener(), name, format, partitioning);
    try {
      limits = parts.limits();
    } catch (RuntimeException e) {
      Cleanup.after(e, folder::discard);
      throw e;
    }
  }

  @Override
  public @Nullable Parts<T> parts() {
    return folder.isOpenToTasks() ? parts : null;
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
    folder.keep(kept);
    kept.clear();
  }

  @Override
  public void commit() throws IOException {
    prepare();
    try {
      folder.publish();
    } catch (IOException e) {
      throw new TenonException("cannot write " + name + ": " + e, e);
    }
  }

  @Override
  public void abort() throws IOException {
    ownMemory.close();
    folder.discard();
  }
}
