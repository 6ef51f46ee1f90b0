package dev.tenon.internal.flow;

import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.spill.SpillFile;
import dev.tenon.internal.spill.Workspace;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a channel was given, to be played back any number of times. Rows go to disk once memory is
 * short; problems stay.
 */
public final class Recording<T> implements Channel<T>, Partition<T> {
  private final List<Consumer<Channel<T>>> events = new ArrayList<>();
  private final @Nullable RowStore<T> store;
  private @Nullable Weigher weigher;
  private boolean failed;

  /** Where the recordings of one node keep their rows. Thread-safe. */
  public static final class RowStore<T> {
    private final Workspace workspace;
    private final Workspace.Lease lease;
    private final Codec<Placed<T>> codec;
    private volatile @Nullable SpillFile file;

    public RowStore(Workspace workspace, Codec<T> rows) {
      this.workspace = workspace;
      lease = workspace.lease();
      codec = Placed.codec(rows);
    }

    private Supplier<Batch<T>> keep(Batch<T> batch, Weigher weigher) {
      if (file == null) {
        Placed.each(batch, row -> codec.write(row, weigher));
        long weight = weigher.take();
        // Only half, as it is held to the end of the run, and the operators that it feeds need room
        // too.
        if (lease.grow(weight) && lease.held() <= workspace.limit() / 2) {
          return () -> batch;
        }
        boolean unused = lease.grow(-weight);
      }
      ByteEncoder out = new ByteEncoder();
      Placed.each(batch, row -> codec.write(row, out));
      SpillFile.Block block = file().append(out.take());
      int size = batch.size();
      return () -> read(block.read(), size);
    }

    private synchronized SpillFile file() {
      SpillFile open = file == null ? workspace.newFile() : file;
      file = open;
      return open;
    }

    private Batch<T> read(Decoder in, int size) {
      Object[] rows = new Object[size];
      long[] origins = new long[size];
      for (int i = 0; i < size; i++) {
        Placed<T> placed = codec.read(in);
        rows[i] = placed.row();
        origins[i] = placed.origin();
      }
      return new Batch<>(rows, origins, size, 0);
    }
  }

  /** Without a store, the rows stay in memory. */
  Recording(@Nullable RowStore<T> store) {
    this.store = store;
  }

  @Override
  public void rows(Batch<T> batch) {
    if (store == null) {
      events.add(out -> out.rows(batch));
      return;
    }
    weigher = weigher == null ? new Weigher() : weigher;
    Supplier<Batch<T>> kept = store.keep(batch, weigher);
    events.add(out -> out.rows(kept.get()));
  }

  @Override
  public void notice(Notice notice) {
    events.add(out -> out.notice(notice));
  }

  /** Ends the recording, perhaps with a failure, which meets whoever plays it that far. */
  void end(@Nullable RuntimeException failure) {
    weigher = null;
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
