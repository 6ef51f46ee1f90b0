package dev.tenon.internal.format;

import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a load, held until all have been read. Of several with one key, the last takes the
 * place of the first.
 *
 * @param <R> the form in which a row is held
 */
public final class PendingRows<R> {
  private static final byte[] NO_KEY = {};

  private final Load.Run run;
  private final @Nullable Function<R, Object> keys;
  private final Codec<Pending<R>> codec;
  private final Load.SortedBuffer<Pending<R>> buffer;
  private long count;

  /** A row, its rank in the load, and where it came from. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed as a whole.
  public record Pending<R>(byte[] key, long rank, long origin, R row) {}

  /** Unless there is a function for its canonical key, every row is kept. */
  public PendingRows(Load.Run run, Codec<R> rows, @Nullable Function<R, Object> keys) {
    this.run = run;
    this.keys = keys;
    codec = codec(rows);
    buffer = run.buffer(codec, (a, b) -> Arrays.compare(a.key, b.key));
  }

  public void add(R row) {
    buffer.add(
        new Pending<>(
            keys == null ? NO_KEY : KeyBytes.of(keys.apply(row)), count++, run.origin(), row));
  }

  public long count() {
    return count;
  }

  /** An empty buffer, which gives rows back in the order of the load. */
  public Load.SortedBuffer<Pending<R>> newBuffer() {
    return run.buffer(codec, Comparator.comparingLong(Pending::rank));
  }

  /** The rows in the order of the load, as later ones may refer to earlier ones. */
  public Iterator<Pending<R>> inOrder() {
    if (keys == null) {
      return buffer.sorted();
    }
    List<Pending<R>> held = buffer.unsorted();
    return held != null && haveDistinctHashes(held) ? held.iterator() : lastOfEachKey();
  }

  /** In most loads no key repeats, and sorting numbers shows that sooner than sorting rows. */
  private boolean haveDistinctHashes(List<Pending<R>> rows) {
    long[] hashes = rows.stream().mapToLong(row -> KeyBytes.hash(row.key)).toArray();
    Arrays.sort(hashes);
    return IntStream.range(1, hashes.length).noneMatch(i -> hashes[i] == hashes[i - 1]);
  }

  private Iterator<Pending<R>> lastOfEachKey() {
    Iterator<Pending<R>> sorted = buffer.sorted();
    Load.SortedBuffer<Pending<R>> winners = newBuffer();
    Pending<R> next = sorted.hasNext() ? sorted.next() : null;
    while (next != null) {
      Pending<R> first = next;
      Pending<R> last = next;
      while (next != null && Arrays.equals(next.key, first.key)) {
        last = next;
        next = sorted.hasNext() ? sorted.next() : null;
      }
      winners.add(new Pending<>(NO_KEY, first.rank, last.origin, last.row));
    }
    buffer.close();
    return winners.sorted();
  }

  private static <R> Codec<Pending<R>> codec(Codec<R> rows) {
    return new Codec<>() {
      @Override
      public void write(Pending<R> pending, Encoder out) {
        out.startObject();
        out.putBytes(pending.key);
        out.putLong(pending.rank);
        out.putLong(pending.origin);
        rows.write(pending.row, out);
      }

      @Override
      public Pending<R> read(Decoder in) {
        return new Pending<>(in.getBytes(), in.getLong(), in.getLong(), rows.read(in));
      }
    };
  }
}
