package dev.tenon.internal.spill;

import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import dev.tenon.spi.Plan;
import java.util.Arrays;

/**
 * A group on its way through the disk, or to another machine. A large one is several such pieces in
 * a row.
 *
 * @param position its rank by first appearance
 * @param values what its accumulators wrote
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed as a whole.
public record SpilledGroup(long hash, long position, byte[] key, byte[] values) {
  /** By their keys too, so that no other group comes between the pieces of one. */
  public static final Plan.Order<SpilledGroup> BY_HASH =
      (a, b) ->
          a.hash() != b.hash()
              ? Long.compare(a.hash(), b.hash())
              : Arrays.compare(a.key(), b.key());

  public static final Plan.Order<SpilledGroup> BY_POSITION =
      (a, b) -> Long.compare(a.position(), b.position());
  public static final Codec<SpilledGroup> CODEC = Bytes.INSTANCE;

  /** A position is a partition's number, above a count of the groups that it has written. */
  private static final int COUNT_BITS = 40;

  /**
   * A hash leaves this many bits of a {@code long} free, so that a group's number can be sorted
   * with it.
   */
  static final int GROUP_BITS = 30;

  private static final byte[] NO_KEY = {};

  private enum Bytes implements Codec<SpilledGroup> {
    INSTANCE;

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
  }

  /** The hash by which this process keeps a key on its disk. */
  public static long hashOf(byte[] key) {
    return KeyBytes.hash(key) >> GROUP_BITS;
  }

  public static long firstPosition(int partition) {
    return (long) partition << COUNT_BITS;
  }

  public boolean hasKeyOf(SpilledGroup other) {
    return hash == other.hash && Arrays.equals(key, other.key);
  }

  public SpilledGroup withoutKey() {
    return new SpilledGroup(0, position, NO_KEY, values);
  }
}
