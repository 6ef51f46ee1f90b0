package dev.tenon.internal.spill;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.Key;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.LongStream;

/**
 * Groups in a file by their hash, with the first hash of each block in memory. A look-up reads one
 * block. Thread-safe.
 */
final class DiskTable {
  private static final int SMALLEST_BLOCK = 512;
  private static final int INDEX_BYTES_PER_BLOCK = 2 * Long.BYTES;

  /** The index takes no more than one part in so many of the budget. */
  private static final int INDEX_SHARE = 4;

  private final SpillFile file;
  private final long cacheBytes;
  private final long[] firstHashes;

  /** Where each block starts, and then where the last one ends. */
  private final long[] offsets;

  /** Writes groups that come in order of their hash, and take about so many bytes. */
  DiskTable(Workspace workspace, Iterator<SpilledGroup> groups, long bytes) {
    file = workspace.newFile();
    cacheBytes = workspace.smallShare();
    long blockBytes =
        Math.max(
            SMALLEST_BLOCK,
            bytes / Math.max(1, workspace.limit() / INDEX_SHARE / INDEX_BYTES_PER_BLOCK));
    LongStream.Builder hashes = LongStream.builder();
    LongStream.Builder starts = LongStream.builder();
    ByteEncoder out = new ByteEncoder();
    long written = 0;
    long blockEnd = 0;
    long lastHash = Long.MIN_VALUE;
    while (groups.hasNext()) {
      SpilledGroup group = groups.next();
      long offset = written + out.size();
      if (offset >= blockEnd && group.hash() != lastHash) {
        hashes.add(group.hash());
        starts.add(offset);
        blockEnd = offset + blockBytes;
      }
      lastHash = group.hash();
      out.putLong(group.hash());
      out.putBytes(group.key());
      out.putBytes(group.values());
      if (out.size() >= workspace.blockBytes() || !groups.hasNext()) {
        written += file.append(out.take()).length();
      }
    }
    firstHashes = hashes.build().toArray();
    offsets = starts.add(written).build().toArray();
    boolean unused = workspace.lease().grow((long) INDEX_BYTES_PER_BLOCK * offsets.length);
  }

  /** Makes an empty state stand for this table. It keeps the groups that were looked up last. */
  <S extends Groups> S seenThrough(S state) {
    state.standFor(key -> load(key, state));
    return state;
  }

  private int load(Key key, Groups state) {
    byte[] wanted = key.bytes();
    long hash = SpilledGroup.hashOf(wanted);
    int found = Arrays.binarySearch(firstHashes, hash);
    int block = found >= 0 ? found : -found - 2;
    if (block < 0) {
      return -1;
    }
    ByteDecoder in =
        file.read(offsets[block], Math.toIntExact(offsets[block + 1] - offsets[block]));
    while (in.hasMore()) {
      if (in.getLong() != hash) {
        in.skipBytes();
      } else if (Arrays.equals(in.getBytes(), wanted)) {
        if (state.weight() > cacheBytes) {
          state.clear();
        }
        int group = state.add(key);
        new SpilledGroup(hash, 0, wanted, in.getBytes()).readInto(state, group);
        return group;
      }
      in.skipBytes();
    }
    return -1;
  }
}
