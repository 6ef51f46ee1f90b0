package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.flow.Channel;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.format.Batches;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Map;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a partition, and turns all that it gives into {@link Item}s. Blocks are cut by their content
 * alone, so that every attempt makes the same ones.
 */
final class Packer<T> implements Channel<T> {
  private final Codec<T> codec;
  private final int blockBytes;
  private final NoticeId.Place place;
  private final Map<Notice, NoticeId> knownIds;
  private final Queue<byte[]> ready = new ArrayDeque<>();
  private final ByteEncoder block = new ByteEncoder();
  private Partition.@Nullable Pump pump;
  private int rows;
  private long lastOrigin;
  private long notices;
  private boolean hasSentCause;

  Packer(Codec<T> codec, int blockBytes, NoticeId.Place place, Map<Notice, NoticeId> knownIds) {
    this.codec = codec;
    this.blockBytes = blockBytes;
    this.place = place;
    this.knownIds = knownIds;
  }

  /** The items of a task's partition, with its counts as the last. */
  Iterator<byte[]> inTask(Partition<T> partition, TaskScope scope) {
    scope.atEnd(this::close);
    return Iterators.pulling(
        ready,
        () -> {
          scope.stopIfKilled();
          boolean more = step(partition, scope::isWorthRetrying);
          if (!more) {
            ready.add(Item.ofCounts(scope.origins, scope.tallies));
          }
          return more;
        });
  }

  /** The items of a partition that is read in the driver. The caller must {@link #close}. */
  Iterator<byte[]> inDriver(Partition<T> partition, Runnable betweenSteps) {
    return Iterators.pulling(
        ready,
        () -> {
          betweenSteps.run();
          return step(partition, () -> false);
        });
  }

  private boolean step(Partition<T> partition, BooleanSupplier isWorthRetrying) {
    try {
      if (pump == null) {
        pump = partition.open(this);
      }
      if (pump.step()) {
        return true;
      }
      close();
      flush();
    } catch (TenonException e) {
      if (isWorthRetrying.getAsBoolean()) {
        throw e;
      }
      Cleanup.after(e, this::close);
      flush();
      ready.add(Item.ofFailure(e));
    }
    return false;
  }

  void close() {
    Partition.Pump open = pump;
    pump = null;
    if (open != null) {
      open.close();
    }
  }

  @Override
  public void rows(Batch<T> batch) {
    for (int i = 0; i < batch.size(); i++) {
      block.putLong(batch.origin(i) - lastOrigin);
      lastOrigin = batch.origin(i);
      codec.write(batch.row(i), block);
      if (++rows == Batches.ROWS || block.size() >= blockBytes) {
        flush();
      }
    }
  }

  @Override
  public void notice(Notice notice) {
    flush();
    NoticeId id = knownIds.remove(notice);
    // Only a run's first cause is ever shown.
    ready.add(
        Item.ofNotice(id != null ? id : new NoticeId(place, notices++), notice, !hasSentCause));
    hasSentCause |= notice.cause != null;
  }

  private void flush() {
    if (rows > 0) {
      ByteEncoder out = Item.ROWS.start();
      out.putLong(rows);
      out.append(block.take());
      ready.add(out.take());
      rows = 0;
      lastOrigin = 0;
    }
  }
}
