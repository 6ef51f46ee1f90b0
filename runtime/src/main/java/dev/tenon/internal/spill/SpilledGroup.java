package dev.tenon.internal.spill;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import dev.tenon.spi.fold.Groups;
import java.util.Comparator;

/**
 * A group on its way through the disk.
 *
 * @param position its rank by first appearance
 * @param values what its accumulators wrote, once for each time that the group was spilled
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed as a whole.
record SpilledGroup(long hash, long position, byte[] key, byte[] values) {
  static final Comparator<SpilledGroup> BY_HASH = (a, b) -> Long.compare(a.hash, b.hash);
  static final Comparator<SpilledGroup> BY_POSITION =
      (a, b) -> Long.compare(a.position, b.position);

  static final Codec<SpilledGroup> CODEC =
      new Codec<>() {
        @Override
        public void write(SpilledGroup group, Encoder out) {
          out.startObject();
          out.putLong(group.hash);
          out.putLong(group.position);
          out.putBytes(group.key);
          out.putBytes(group.values);
        }

        @Override
        public SpilledGroup read(Decoder in) {
          return new SpilledGroup(in.getLong(), in.getLong(), in.getBytes(), in.getBytes());
        }
      };

  /**
   * A hash leaves this many bits of a {@code long} free, so that a group's number can be sorted
   * with it.
   */
  static final int GROUP_BITS = 30;

  private static final byte[] NO_KEY = {};

  static long hashOf(byte[] key) {
    return KeyBytes.hash(key) >> GROUP_BITS;
  }

  SpilledGroup withoutKey() {
    return new SpilledGroup(0, position, NO_KEY, values);
  }

  /** Merges its values into a group of a state. */
  void readInto(Groups state, int group) {
    for (ByteDecoder in = new ByteDecoder(values); in.hasMore(); ) {
      state.read(group, in);
    }
  }
}
