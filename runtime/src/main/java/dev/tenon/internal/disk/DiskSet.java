package dev.tenon.internal.disk;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.codec.KeyBytes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A hash set of keys in two files: the keys as they came, and open-addressed slots for them. */
final class DiskSet {
  /** A key's hash, which is never 0, and its offset and length. */
  private static final int SLOT_BYTES = 3 * Long.BYTES;

  private static final int FIRST_BITS = 10;
  private static final int SLOTS_PER_READ = 8;

  private final Workspace workspace;
  private final SpillFile keys;
  private SpillFile slots;
  private int bits = FIRST_BITS;
  private long size;

  DiskSet(Workspace workspace) {
    this.workspace = workspace;
    keys = workspace.newFile();
    slots = emptySlots();
  }

  long size() {
    return size;
  }

  void add(byte[] key) {
    long hash = KeyBytes.hash(key) | 1;
    long free = freeSlot(hash, key);
    if (free >= 0) {
      ByteEncoder out = new ByteEncoder();
      out.putBytes(key);
      SpillFile.Block stored = keys.append(out.take());
      fill(free, hash, stored.offset(), stored.length());
      if (++size > 1L << (bits - 1)) {
        grow();
      }
    }
  }

  /** Where a key belongs, or -1 if it is there. With no key, it is known not to be. */
  private long freeSlot(long hash, byte @Nullable [] key) {
    for (long slot = hash >>> (Long.SIZE - bits); ; slot &= (1L << bits) - 1) {
      int count = (int) Math.min(SLOTS_PER_READ, (1L << bits) - slot);
      for (ByteDecoder in = slots.read(slot * SLOT_BYTES, count * SLOT_BYTES);
          in.hasMore();
          slot++) {
        long found = in.getFixed();
        long offset = in.getFixed();
        int length = (int) in.getFixed();
        if (found == 0) {
          return slot;
        } else if (found == hash
            && key != null
            && Arrays.equals(keys.read(offset, length).getBytes(), key)) {
          return -1;
        }
      }
    }
  }

  private void fill(long slot, long hash, long offset, long length) {
    ByteEncoder out = new ByteEncoder();
    out.putFixed(hash);
    out.putFixed(offset);
    out.putFixed(length);
    slots.overwrite(slot * SLOT_BYTES, out.take());
  }

  private void grow() {
    SpillFile old = slots;
    bits++;
    slots = emptySlots();
    for (long at = 0; at < old.length(); at += SLOT_BYTES << FIRST_BITS) {
      for (ByteDecoder in = old.read(at, SLOT_BYTES << FIRST_BITS); in.hasMore(); ) {
        long hash = in.getFixed();
        long offset = in.getFixed();
        long length = in.getFixed();
        if (hash != 0) {
          fill(freeSlot(hash, null), hash, offset, length);
        }
      }
    }
    old.close();
  }

  private SpillFile emptySlots() {
    SpillFile file = workspace.newFile();
    byte[] zeros = new byte[SLOT_BYTES << FIRST_BITS];
    for (long i = 0; i < 1L << (bits - FIRST_BITS); i++) {
      file.append(zeros);
    }
    return file;
  }
}
