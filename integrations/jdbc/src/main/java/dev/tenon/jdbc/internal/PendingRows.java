package dev.tenon.jdbc.internal;

import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.internal.format.Load;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;

/**
 * The rows of a load, held until all have been read. Of several with one key, the last takes the
 * place of the first.
 */
final class PendingRows {
  private static final byte[] NO_KEY = {};

  private final Load.Run run;
  private final BoundTable table;
  private final boolean byKey;
  private final Codec<Pending> codec;
  private final Load.SortedBuffer<Pending> buffer;
  private long count;

  /** A row, its rank in the load, and where it came from. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed as a whole.
  record Pending(byte[] key, long rank, long origin, RowTree row) {}

  /** Unless they go by their key, every row is kept. */
  PendingRows(Load.Run run, BoundTable table, boolean byKey) {
    this.run = run;
    this.table = table;
    this.byKey = byKey;
    codec = codec(RowTree.codec(table));
    buffer = run.buffer(codec, (a, b) -> Arrays.compare(a.key, b.key));
  }

  void add(RowTree row) {
    buffer.add(
        new Pending(byKey ? KeyBytes.of(table.keyOf(row)) : NO_KEY, count++, run.origin(), row));
  }

  long count() {
    return count;
  }

  /** An empty buffer, which gives rows back in the order of the load. */
  Load.SortedBuffer<Pending> newBuffer() {
    return run.buffer(codec, Comparator.comparingLong(Pending::rank));
  }

  /** The rows in the order of the load, as later ones may refer to earlier ones. */
  Iterator<Pending> inOrder() {
    Iterator<Pending> sorted = buffer.sorted();
    if (!byKey) {
      return sorted;
    }
    Load.SortedBuffer<Pending> winners = newBuffer();
    Pending next = sorted.hasNext() ? sorted.next() : null;
    while (next != null) {
      Pending first = next;
      Pending last = next;
      while (next != null && Arrays.equals(next.key, first.key)) {
        last = next;
        next = sorted.hasNext() ? sorted.next() : null;
      }
      winners.add(new Pending(NO_KEY, first.rank, last.origin, last.row));
    }
    buffer.close();
    return winners.sorted();
  }

  private static Codec<Pending> codec(Codec<RowTree> rows) {
    return new Codec<>() {
      @Override
      public void write(Pending pending, Encoder out) {
        out.startObject();
        out.putBytes(pending.key);
        out.putLong(pending.rank);
        out.putLong(pending.origin);
        rows.write(pending.row, out);
      }

      @Override
      public Pending read(Decoder in) {
        return new Pending(in.getBytes(), in.getLong(), in.getLong(), rows.read(in));
      }
    };
  }
}
