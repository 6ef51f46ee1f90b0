package dev.tenon.internal.spill;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.disk.SpillFile;
import dev.tenon.internal.disk.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks up many keys in a table on disk, which it reads once, in order. The keys are divided by
 * their hash into partitions, for each of which that part of the table fits in memory. A partition
 * keeps its keys and then its answers in the order in which they were asked, so that asking again
 * in that order needs no sort. For one thread.
 */
public final class PartitionedLookups {
  private static final int MOST_PARTITION_BITS = 10;
  private static final int SMALLEST_BLOCK = 64;

  /** Reading about so many more bytes takes as long as a seek. */
  private static final int BYTES_PER_SEEK = 1 << 13;

  private final DiskTable table;
  private final Workspace workspace;
  private final SpillFile file;

  /** A bucket's number without so many low bits is its partition's. */
  private final int shift;

  private final int blockBytes;
  private final List<Part> parts;
  private int answered;

  private static final class Part {
    private @Nullable ByteEncoder unwritten;
    private final List<SpillFile.Block> keys = new ArrayList<>();
    private final List<SpillFile.Block> answers = new ArrayList<>();
    private byte @Nullable [] lastKey;
    private long count;
  }

  /** Its file goes with the workspace. */
  public PartitionedLookups(DiskTable table, Workspace workspace) {
    this.table = table;
    this.workspace = workspace;
    file = workspace.newFile();
    int wanted =
        Long.SIZE - Long.numberOfLeadingZeros(table.bytes() / Math.max(1, workspace.limit() / 8));
    int bits = Math.min(wanted, Math.min(MOST_PARTITION_BITS, table.bucketBits()));
    shift = table.bucketBits() - bits;
    blockBytes =
        (int)
            Math.max(
                SMALLEST_BLOCK, Math.min(workspace.blockBytes(), (workspace.limit() / 16) >> bits));
    parts = Stream.generate(Part::new).limit(1L << bits).toList();
  }

  private int partitionOf(byte[] key) {
    return (int) (table.bucketOf(SpilledGroup.hashOf(key)) >>> shift);
  }

  /** Notes a key that will be wanted. */
  public void ask(byte[] key) {
    Part part = parts.get(partitionOf(key));
    if (!Arrays.equals(key, part.lastKey)) {
      part.lastKey = key;
      part.count++;
      part.unwritten = part.unwritten == null ? new ByteEncoder() : part.unwritten;
      part.unwritten.putBytes(key);
      flush(part.unwritten, blockBytes, part.keys);
    }
  }

  private void flush(ByteEncoder out, int fewestBytes, List<SpillFile.Block> blocks) {
    if (out.size() >= fewestBytes) {
      blocks.add(file.append(out.take()));
    }
  }

  /** Answers the keys of the next partition, and says whether any is left. */
  public boolean answerNext() {
    Part part = parts.get(answered);
    if (part.unwritten != null) {
      flush(part.unwritten, 1, part.keys);
      answer(part, (long) answered << shift, part.unwritten);
      part.unwritten = null;
      part.keys.clear();
    }
    return ++answered < parts.size();
  }

  private void answer(Part part, long firstBucket, ByteEncoder out) {
    long endBucket = firstBucket + (1L << shift);
    long bytes = table.bytes(firstBucket, endBucket);
    boolean readsAll =
        bytes
            <= Math.min(
                Integer.MAX_VALUE, Math.min(workspace.limit() / 4, part.count * BYTES_PER_SEEK));
    DiskTable.Buckets all = readsAll ? table.read(firstBucket, endBucket) : null;
    for (SpillFile.Block block : part.keys) {
      for (ByteDecoder in = block.read(); in.hasMore(); ) {
        byte[] key = in.getBytes();
        ByteDecoder entry = (all == null ? table.bucketsOf(key) : all).find(key);
        out.putBytes(key);
        out.putLong(entry == null ? 0 : 1);
        if (entry != null) {
          DiskTable.copyEntry(entry, out);
        }
        flush(out, blockBytes, part.answers);
      }
    }
    flush(out, 1, part.answers);
  }

  /**
   * The table, for one who wants the same keys in the same order, or just some of them. Any other
   * key is still found, but slowly.
   */
  public WrittenTable answers() {
    List<Answers> cursors =
        parts.stream().map(part -> new Answers(part.answers.iterator())).toList();
    return key -> cursors.get(partitionOf(key)).valuesOf(key);
  }

  private final class Answers {
    private final Iterator<SpillFile.Block> blocks;
    private ByteDecoder in = new ByteDecoder(new byte[0]);

    Answers(Iterator<SpillFile.Block> blocks) {
      this.blocks = blocks;
    }

    /** It stays at the answer, as the next key may be the same. */
    Iterator<byte[]> valuesOf(byte[] key) {
      while (in.hasMore() || blocks.hasNext()) {
        in = in.hasMore() ? in : blocks.next().read();
        int start = in.position();
        boolean isWanted = in.nextBytesAre(key);
        boolean isFound = in.getInt() != 0;
        if (isWanted) {
          Iterator<byte[]> pieces = isFound ? table.piecesOf(in) : Collections.emptyIterator();
          in.at(start);
          return pieces;
        } else if (isFound) {
          DiskTable.skipEntry(in);
        }
      }
      return table.valuesOf(key);
    }
  }
}
