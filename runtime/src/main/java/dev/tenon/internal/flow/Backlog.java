package dev.tenon.internal.flow;

import dev.tenon.internal.BatchBytes;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.format.Batches;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one step of a pump, for a consumer that takes them singly. A step cannot be paused,
 * and may give any number, as a join to one large key does. So what is past a few batches is
 * recorded, on disk if need be.
 */
public final class Backlog<T> {
  private static final int BATCHES_HELD = 4;

  private final Workspace workspace;
  private final @Nullable Codec<T> codec;
  private final Queue<Batch<T>> ready = new ArrayDeque<>();
  private int readyRows;
  private int takenOfFirst;
  private long readyBytes;
  private @Nullable Overflow overflow;

  private final class Overflow {
    final Workspace part = workspace.part();
    final Recording<T> recording;
    Partition.@Nullable Pump playback;

    Overflow(Codec<T> codec) {
      recording = new Recording<>(new Recording.RowStore<>(part, codec));
    }

    boolean playSome() {
      if (playback == null) {
        recording.end(null);
        playback = recording.open(Backlog.this::hold, unused -> {});
      }
      return playback.step();
    }
  }

  /** Without a codec, all stays in memory. */
  public Backlog(Workspace workspace, @Nullable Codec<T> codec) {
    this.workspace = workspace;
    this.codec = codec;
  }

  /** Once a row has been polled, no more may be added until all have been. */
  public void add(Batch<T> batch) {
    if (overflow == null
        && codec != null
        && (readyRows >= BATCHES_HELD * Batches.ROWS
            || readyBytes >= BATCHES_HELD * BatchBytes.LIMIT)) {
      overflow = new Overflow(codec);
    }
    if (overflow == null) {
      hold(batch);
    } else {
      overflow.recording.rows(batch);
    }
  }

  private void hold(Batch<T> batch) {
    readyBytes += batch.bytes();
    readyRows += batch.size();
    if (batch.size() > 0) {
      ready.add(batch);
    }
  }

  /** The next row, or null if there is none. */
  public @Nullable T poll() {
    while (ready.isEmpty() && overflow != null) {
      if (!overflow.playSome()) {
        dropOverflow();
      }
    }
    readyBytes = 0;
    Batch<T> first = ready.peek();
    if (first == null) {
      return null;
    }
    readyRows--;
    T row = first.row(takenOfFirst++);
    if (takenOfFirst == first.size()) {
      ready.remove();
      takenOfFirst = 0;
    }
    return row;
  }

  public boolean isEmpty() {
    return ready.isEmpty() && overflow == null;
  }

  /** Whether some rows depend on the workspace staying open. */
  public boolean hasOverflowed() {
    return overflow != null;
  }

  public void clear() {
    ready.clear();
    readyRows = 0;
    takenOfFirst = 0;
    dropOverflow();
  }

  private void dropOverflow() {
    if (overflow != null) {
      overflow.part.close();
      overflow = null;
    }
  }
}
