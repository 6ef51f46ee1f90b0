package dev.tenon.io.internal.remote;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Reads a remote file in a few large blocks. Each expected range has a block of its own, which
 * never passes its end. All other reads share one, which grows as long as they go straight on.
 */
public final class BlockChannel implements SeekableByteChannel, ReadAhead {
  static final int SMALLEST_BLOCK = 1 << 16;
  private static final int LARGEST_BLOCK = 8 << 20;
  private static final int GROWTH = 4;

  /** For all the blocks of one channel. Each processor may be reading one. */
  private static final long MEMORY =
      Math.min(
          64 << 20,
          Runtime.getRuntime().maxMemory() / 16 / Runtime.getRuntime().availableProcessors());

  private final long size;
  private final Fetcher fetcher;
  private final TreeMap<Long, Expected> expected = new TreeMap<>();
  private int expectedBlockBytes;
  private Block other;
  private long position;
  private boolean open = true;

  /** Gets the bytes. */
  public interface Fetcher extends Closeable {
    /** Fills the whole array with those from a place on. */
    void fetch(long from, byte[] into) throws IOException;

    @Override
    default void close() throws IOException {}
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
  private record Block(long from, byte[] bytes) {
    static final Block NONE = new Block(-1, new byte[0]);

    long to() {
      return from + bytes.length;
    }

    boolean holds(long place) {
      return place >= from && place < to();
    }
  }

  private static final class Expected {
    private long to;
    private Block block = Block.NONE;

    Expected(long to) {
      this.to = to;
    }
  }

  /** A channel to a file of which the first bytes, or none, are known already. */
  public BlockChannel(long size, byte[] start, Fetcher fetcher) {
    this.size = size;
    this.fetcher = fetcher;
    other = new Block(0, start);
  }

  @Override
  public void expect(List<Range> ranges) {
    expected.clear();
    expectedBlockBytes = blockBytes(MEMORY / Math.max(1, ranges.size()));
    for (Range range : ranges.stream().sorted(Comparator.comparingLong(Range::from)).toList()) {
      Map.Entry<Long, Expected> last = expected.lastEntry();
      long to = Math.min(size, range.to());
      // Neighbours share a request only if one block holds them whole, as they are read by turns.
      if (last != null
          && last.getValue().to == range.from()
          && to - last.getKey() <= expectedBlockBytes) {
        last.getValue().to = to;
      } else {
        expected.put(range.from(), new Expected(to));
      }
    }
  }

  private static int blockBytes(long wanted) {
    return (int) Math.max(SMALLEST_BLOCK, Math.min(wanted, Math.min(MEMORY, LARGEST_BLOCK)));
  }

  @Override
  public int read(ByteBuffer into) throws IOException {
    if (!open) {
      throw new ClosedChannelException();
    } else if (position >= size) {
      return -1;
    }
    Block block = blockAtPosition();
    int count = (int) Math.min(into.remaining(), block.to() - position);
    into.put(block.bytes, (int) (position - block.from), count);
    position += count;
    return count;
  }

  private Block blockAtPosition() throws IOException {
    if (other.holds(position)) {
      return other;
    }
    Map.Entry<Long, Expected> entry = expected.floorEntry(position);
    if (entry != null && position < entry.getValue().to) {
      Expected range = entry.getValue();
      if (!range.block.holds(position)) {
        long from = range.to - entry.getKey() <= expectedBlockBytes ? entry.getKey() : position;
        range.block = fetch(from, Math.min(range.to, from + expectedBlockBytes));
      }
      return range.block;
    }
    int length = blockBytes(position == other.to() ? (long) GROWTH * other.bytes.length : 0);
    // Parquet and zip files are read from their last bytes backwards.
    long from = position == other.to() ? position : Math.max(0, Math.min(position, size - length));
    other = fetch(from, Math.min(size, from + length));
    return other;
  }

  private Block fetch(long from, long to) throws IOException {
    byte[] bytes = new byte[(int) (to - from)];
    fetcher.fetch(from, bytes);
    return new Block(from, bytes);
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long position) {
    if (position < 0) {
      throw new IllegalArgumentException("a position cannot be " + position);
    }
    this.position = position;
    return this;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public int write(ByteBuffer from) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long size) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return open;
  }

  @Override
  public void close() throws IOException {
    open = false;
    expected.clear();
    other = Block.NONE;
    fetcher.close();
  }
}
