package dev.tenon.internal.spill;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.disk.SpillFile;
import dev.tenon.internal.disk.Workspace;
import java.util.Collections;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Groups in a file, in buckets by their hash, and in another file where each bucket starts. A
 * look-up takes two short reads, however large the table is. A bucket has only a group's first
 * piece; any others lie in a third file. Thread-safe.
 */
public final class DiskTable implements WrittenTable {
  private static final int USUAL_BUCKET_BYTES = 256;
  private static final int HASH_BITS = Long.SIZE - SpilledGroup.GROUP_BITS;

  private final SpillFile buckets;
  private final SpillFile starts;
  private final SpillFile laterPieces;
  private final int bucketBits;

  /** Writes whole groups that come in order of their hash, and take about so many bytes. */
  public DiskTable(Workspace workspace, Iterator<SpilledGroup> groups, long bytes) {
    buckets = workspace.newFile();
    starts = workspace.newFile();
    laterPieces = workspace.newFile();
    bucketBits =
        Math.min(HASH_BITS, Long.SIZE - Long.numberOfLeadingZeros(bytes / USUAL_BUCKET_BYTES));
    ByteEncoder content = new ByteEncoder();
    ByteEncoder offsets = new ByteEncoder();
    PieceCursor pieces = new PieceCursor(groups);
    for (long bucket = 0; bucket <= 1L << bucketBits; bucket++) {
      offsets.putFixed(buckets.length() + content.size());
      while (pieces.hasNext() && bucketOf(pieces.peek().hash()) == bucket) {
        content.putBytes(pieces.peek().key());
        write(pieces.group(), content);
      }
      if (content.size() + offsets.size() >= workspace.blockBytes() || bucket == 1L << bucketBits) {
        buckets.append(content.take());
        starts.append(offsets.take());
      }
    }
  }

  /** The first piece, and then where the others start and how many they are. */
  private void write(Iterator<byte[]> pieces, ByteEncoder content) {
    content.putBytes(pieces.next());
    long from = pieces.hasNext() ? laterPieces.length() : 0;
    long count = 0;
    for (; pieces.hasNext(); count++) {
      ByteEncoder piece = new ByteEncoder();
      piece.putBytes(pieces.next());
      ByteEncoder sized = new ByteEncoder();
      sized.putFixed(piece.size());
      laterPieces.append(sized.take());
      laterPieces.append(piece.take());
    }
    content.putLong(from);
    content.putLong(count);
  }

  /** A hash has a sign, and buckets must be in its order. */
  long bucketOf(long hash) {
    return (hash + (1L << (HASH_BITS - 1))) >>> (HASH_BITS - bucketBits);
  }

  @Override
  public Iterator<byte[]> valuesOf(byte[] wanted) {
    ByteDecoder entry = bucketsOf(wanted).find(wanted);
    return entry == null ? Collections.emptyIterator() : piecesOf(entry);
  }

  public long bytes() {
    return buckets.length() + starts.length();
  }

  /** It has two to this power of buckets. */
  int bucketBits() {
    return bucketBits;
  }

  /** How many bytes the buckets from one up to another have. */
  long bytes(long from, long to) {
    return startOf(to) - startOf(from) + Long.BYTES * (to - from);
  }

  private long startOf(long bucket) {
    return starts.read(Long.BYTES * bucket, Long.BYTES).getFixed();
  }

  /** Brings those buckets into memory. */
  Buckets read(long from, long to) {
    return new Buckets(from, to);
  }

  /** The same for just the bucket of a key. */
  Buckets bucketsOf(byte[] key) {
    long bucket = bucketOf(SpilledGroup.hashOf(key));
    return read(bucket, bucket + 1);
  }

  /** Some buckets in a row. For one thread. */
  final class Buckets {
    private final long first;
    private final ByteDecoder bounds;
    private final long offset;
    private final ByteDecoder content;

    private Buckets(long from, long to) {
      first = from;
      int last = Math.toIntExact(Long.BYTES * (to - from));
      bounds = starts.read(Long.BYTES * from, last + Long.BYTES);
      offset = bounds.getFixed();
      content = buckets.read(offset, Math.toIntExact(bounds.at(last).getFixed() - offset));
    }

    /** Where the entry of a key of these buckets goes on after the key, or null if it has none. */
    @Nullable ByteDecoder find(byte[] key) {
      bounds.at((int) (Long.BYTES * (bucketOf(SpilledGroup.hashOf(key)) - first)));
      content.at((int) (bounds.getFixed() - offset));
      for (long end = bounds.getFixed() - offset; content.position() < end; skipEntry(content)) {
        if (content.nextBytesAre(key)) {
          return content;
        }
      }
      return null;
    }
  }

  static void skipEntry(ByteDecoder entry) {
    entry.skipBytes();
    entry.getLong();
    entry.getLong();
  }

  static void copyEntry(ByteDecoder entry, ByteEncoder out) {
    out.putBytes(entry.getBytes());
    out.putLong(entry.getLong());
    out.putLong(entry.getLong());
  }

  Iterator<byte[]> piecesOf(ByteDecoder entry) {
    return new Pieces(entry.getBytes(), entry.getLong(), entry.getLong());
  }

  private final class Pieces implements Iterator<byte[]> {
    private byte @Nullable [] first;
    private long offset;
    private long later;

    Pieces(byte[] first, long offset, long later) {
      this.first = first;
      this.offset = offset;
      this.later = later;
    }

    @Override
    public boolean hasNext() {
      return first != null || later > 0;
    }

    @Override
    public byte[] next() {
      byte[] piece = first;
      first = null;
      if (piece == null) {
        int length = (int) laterPieces.read(offset, Long.BYTES).getFixed();
        piece = laterPieces.read(offset + Long.BYTES, length).getBytes();
        offset += Long.BYTES + length;
        later--;
      }
      return piece;
    }
  }
}
