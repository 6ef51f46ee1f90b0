package dev.tenon.internal.spill;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Groups in a file, in buckets by their hash, and in another file where each bucket starts. A
 * look-up takes two short reads, however large the table is. Thread-safe.
 */
public final class DiskTable implements WrittenTable {
  private static final int USUAL_BUCKET_BYTES = 256;
  private static final int HASH_BITS = Long.SIZE - SpilledGroup.GROUP_BITS;

  private final SpillFile buckets;
  private final SpillFile starts;
  private final int bucketBits;

  /** Writes groups that come in order of their hash, and take about so many bytes. */
  public DiskTable(Workspace workspace, Iterator<SpilledGroup> groups, long bytes) {
    buckets = workspace.newFile();
    starts = workspace.newFile();
    bucketBits =
        Math.min(HASH_BITS, Long.SIZE - Long.numberOfLeadingZeros(bytes / USUAL_BUCKET_BYTES));
    ByteEncoder content = new ByteEncoder();
    ByteEncoder offsets = new ByteEncoder();
    long written = 0;
    SpilledGroup group = groups.hasNext() ? groups.next() : null;
    for (long bucket = 0; bucket <= 1L << bucketBits; bucket++) {
      offsets.putFixed(written + content.size());
      for (;
          group != null && bucketOf(group.hash()) == bucket;
          group = groups.hasNext() ? groups.next() : null) {
        content.putBytes(group.key());
        content.putBytes(group.values());
      }
      if (content.size() + offsets.size() >= workspace.blockBytes() || bucket == 1L << bucketBits) {
        written += buckets.append(content.take()).length();
        starts.append(offsets.take());
      }
    }
  }

  /** A hash has a sign, and buckets must be in its order. */
  private long bucketOf(long hash) {
    return (hash + (1L << (HASH_BITS - 1))) >>> (HASH_BITS - bucketBits);
  }

  @Override
  public byte @Nullable [] valuesOf(byte[] wanted) {
    ByteDecoder bounds =
        starts.read(Long.BYTES * bucketOf(SpilledGroup.hashOf(wanted)), 2 * Long.BYTES);
    long from = bounds.getFixed();
    for (ByteDecoder in = buckets.read(from, Math.toIntExact(bounds.getFixed() - from));
        in.hasMore();
        in.skipBytes()) {
      if (Arrays.equals(in.getBytes(), wanted)) {
        return in.getBytes();
      }
    }
    return null;
  }
}
