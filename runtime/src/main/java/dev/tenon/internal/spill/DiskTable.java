package dev.tenon.internal.spill;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.Key;
import java.util.Arrays;
import java.util.Iterator;

/**
 * Groups in a file, in buckets by their hash, and in another file where each bucket starts. A
 * look-up takes two short reads, however large the table is. Thread-safe.
 */
final class DiskTable {
  private static final int USUAL_BUCKET_BYTES = 256;
  private static final int HASH_BITS = Long.SIZE - SpilledGroup.GROUP_BITS;

  private final SpillFile buckets;
  private final SpillFile starts;
  private final int bucketBits;
  private final long cacheBytes;

  /** Writes groups that come in order of their hash, and take about so many bytes. */
  DiskTable(Workspace workspace, Iterator<SpilledGroup> groups, long bytes) {
    buckets = workspace.newFile();
    starts = workspace.newFile();
    bucketBits =
        Math.min(HASH_BITS, Long.SIZE - Long.numberOfLeadingZeros(bytes / USUAL_BUCKET_BYTES));
    cacheBytes = workspace.smallShare();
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

  /** Makes an empty state stand for this table. It keeps the groups that were looked up last. */
  <S extends Groups> S seenThrough(S state) {
    state.standFor(key -> load(key, state));
    return state;
  }

  private int load(Key key, Groups state) {
    byte[] wanted = key.bytes();
    ByteDecoder bounds =
        starts.read(Long.BYTES * bucketOf(SpilledGroup.hashOf(wanted)), 2 * Long.BYTES);
    long from = bounds.getFixed();
    for (ByteDecoder in = buckets.read(from, Math.toIntExact(bounds.getFixed() - from));
        in.hasMore();
        in.skipBytes()) {
      if (Arrays.equals(in.getBytes(), wanted)) {
        if (state.weight() > cacheBytes) {
          state.clear();
        }
        int group = state.add(key);
        new SpilledGroup(0, 0, wanted, in.getBytes()).readInto(state, group);
        return group;
      }
    }
    return -1;
  }
}
