package dev.tenon.internal.flow;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.disk.SpillFile;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a channel was given, to be played back any number of times. Once memory is short, the rest
 * goes to disk.
 */
public final class Recording<T> implements Channel<T>, Partition<T> {
  private static final AtomicLong RECORDINGS = new AtomicLong();

  /** Stands on disk where a batch would have its size. */
  private static final int NOTICE = -1;

  /**
   * What a batch takes besides its rows, and each row besides itself: a reference and an origin.
   */
  private static final int BATCH_BYTES = 300;

  private static final int BYTES_PER_ROW = 12;

  private final long id = RECORDINGS.incrementAndGet();
  private final List<Consumer<Channel<T>>> events = new ArrayList<>();
  private final @Nullable RowStore<T> store;
  private @Nullable Weigher weigher;
  private @Nullable ByteEncoder unwritten;
  private long notices;

  /** Only a run's first cause is ever shown. */
  private @Nullable Throwable firstCause;

  private boolean failed;

  /** Where the recordings of one node keep their rows. Thread-safe. */
  public static final class RowStore<T> {
    private final Workspace workspace;
    private final Workspace.Lease lease;
    private final Codec<T> codec;
    private volatile @Nullable SpillFile file;

    public RowStore(Workspace workspace, Codec<T> codec) {
      this.workspace = workspace;
      this.codec = codec;
      lease = workspace.lease();
    }

    /**
     * Only half of the budget, as it is held to the end of the run, and the operators that it feeds
     * need room too.
     */
    private boolean admits(long weight) {
      if (lease.grow(weight) && lease.held() <= workspace.limit() / 2) {
        return true;
      }
      boolean unused = lease.grow(-weight);
      return false;
    }

    private synchronized SpillFile file() {
      SpillFile open = file == null ? workspace.newFile() : file;
      file = open;
      return open;
    }
  }

  /** Without a store, all stays in memory. */
  Recording(@Nullable RowStore<T> store) {
    this.store = store;
  }

  @Override
  public void rows(Batch<T> batch) {
    if (store == null || (isInMemory(store) && store.admits(weigh(batch, store.codec)))) {
      events.add(out -> out.rows(batch));
      return;
    }
    ByteEncoder out = unwritten();
    out.putLong(batch.size());
    out.putLong(batch.bytes());
    for (int i = 0; i < batch.size(); i++) {
      store.codec.write(batch.row(i), out);
      out.putLong(batch.origin(i));
    }
    flush(store, store.workspace.blockBytes());
  }

  @Override
  public void notice(Notice notice) {
    Notice.Id name = Objects.requireNonNullElseGet(notice.id(), () -> new Notice.Id(id, notices++));
    notice.setId(name);
    if (store == null || (isInMemory(store) && store.admits(notice.bytes()))) {
      events.add(out -> out.notice(notice));
      return;
    }
    ByteEncoder out = unwritten();
    out.putLong(NOTICE);
    out.putLong(name.recording());
    out.putLong(name.number());
    out.putLong(notice.cause == null ? 0 : 1);
    firstCause = firstCause == null ? notice.cause : firstCause;
    notice.write(out);
    flush(store, store.workspace.blockBytes());
  }

  private boolean isInMemory(RowStore<T> in) {
    return unwritten == null && in.file == null;
  }

  private long weigh(Batch<T> batch, Codec<T> codec) {
    Weigher scale = weigher == null ? new Weigher() : weigher;
    weigher = scale;
    for (int i = 0; i < batch.size(); i++) {
      codec.write(batch.row(i), scale);
    }
    return BATCH_BYTES + (long) BYTES_PER_ROW * batch.size() + scale.take();
  }

  private ByteEncoder unwritten() {
    unwritten = unwritten == null ? new ByteEncoder() : unwritten;
    return unwritten;
  }

  private void flush(RowStore<T> to, int fewestBytes) {
    if (unwritten != null && unwritten.size() >= fewestBytes) {
      SpillFile.Block block = to.file().append(unwritten.take());
      events.add(out -> play(block.read(), to.codec, out));
    }
  }

  private void play(ByteDecoder in, Codec<T> codec, Channel<T> out) {
    while (in.hasMore()) {
      int size = in.getInt();
      if (size == NOTICE) {
        Notice.Id name = new Notice.Id(in.getLong(), in.getLong());
        Throwable cause = in.getInt() == 0 ? null : firstCause;
        Notice notice = Notice.read(in, cause);
        notice.setId(name);
        out.notice(notice);
        continue;
      }
      long bytes = in.getLong();
      Object[] rows = new Object[size];
      long[] origins = new long[size];
      for (int i = 0; i < size; i++) {
        rows[i] = codec.read(in);
        origins[i] = in.getLong();
      }
      out.rows(new Batch<>(rows, origins, size, 0, bytes));
    }
  }

  /** Ends the recording, perhaps with a failure, which meets whoever plays it that far. */
  void end(@Nullable RuntimeException failure) {
    if (store != null) {
      flush(store, 1);
    }
    weigher = null;
    unwritten = null;
    if (failure != null) {
      failed = true;
      events.add(
          unused -> {
            throw failure;
          });
    }
  }

  public boolean hasFailed() {
    return failed;
  }

  @Override
  public Pump open(Channel<T> out) {
    Iterator<Consumer<Channel<T>>> rest = events.iterator();
    return () -> {
      if (rest.hasNext()) {
        rest.next().accept(out);
      }
      return rest.hasNext();
    };
  }
}
