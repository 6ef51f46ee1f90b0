package dev.tenon.internal.disk;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.codec.KeyBytes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Keys and how often each is there, in two files: the keys as they came, and open-addressed slots.
 */
public final class DiskSet {
  /** A key's hash, which is never 0, its offset, and its count above its length. */
  private static final int SLOT_BYTES = 3 * Long.BYTES;

  private static final int FIRST_BITS = 10;
  private static final int SLOTS_PER_READ = 8;

  private final Workspace workspace;
  private final SpillFile keys;
  private SpillFile slots;
  private int bits = FIRST_BITS;
  private long filled;
  private long size;

  /** One that is free has no count and no length. */
  private record Slot(long index, long offset, long countAndLength) {}

  public DiskSet(Workspace workspace) {
    this.workspace = workspace;
    keys = workspace.newFile();
    slots = emptySlots();
  }

  /** How many keys are there at least once. */
  public long size() {
    return size;
  }

  /** Changes a key's count, which must not fall below 0. */
  public void add(byte[] key, int times) {
    long hash = KeyBytes.hash(key) | 1;
    Slot slot = slotOf(hash, key);
    long before = slot.countAndLength >>> Integer.SIZE;
    size += Long.signum(before + times) - Long.signum(before);
    if (slot.countAndLength != 0) {
      fill(slot.index, hash, slot.offset, slot.countAndLength + ((long) times << Integer.SIZE));
      return;
    }
    ByteEncoder out = new ByteEncoder();
    out.putBytes(key);
    SpillFile.Block stored = keys.append(out.take());
    fill(slot.index, hash, stored.offset(), stored.length() + ((long) times << Integer.SIZE));
    if (++filled > 1L << (bits - 1)) {
      grow();
    }
  }

  /** Where a key is, or else belongs. With no key, it is known not to be there. */
  private Slot slotOf(long hash, byte @Nullable [] key) {
    for (long slot = hash >>> (Long.SIZE - bits); ; slot &= (1L << bits) - 1) {
      int count = (int) Math.min(SLOTS_PER_READ, (1L << bits) - slot);
      for (ByteDecoder in = slots.read(slot * SLOT_BYTES, count * SLOT_BYTES);
          in.hasMore();
          slot++) {
        long found = in.getFixed();
        long offset = in.getFixed();
        long countAndLength = in.getFixed();
        if (found == 0
            || (found == hash
                && key != null
                && Arrays.equals(keys.read(offset, (int) countAndLength).getBytes(), key))) {
          return new Slot(slot, offset, countAndLength);
        }
      }
    }
  }

  private void fill(long slot, long hash, long offset, long countAndLength) {
    ByteEncoder out = new ByteEncoder();
    out.putFixed(hash);
    out.putFixed(offset);
    out.putFixed(countAndLength);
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
        long countAndLength = in.getFixed();
        if (hash != 0) {
          fill(slotOf(hash, null).index, hash, offset, countAndLength);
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
