package dev.tenon.internal.stage;

import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.spill.GroupsAccess;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import dev.tenon.spi.fold.Groups;
import java.util.Iterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes some groups, which come back as a state of their own. */
public record GroupRangeCodec(Supplier<? extends Groups> newState) implements Codec<GroupRange> {
  /** Null unless each group is sure to be small. */
  public static @Nullable Codec<GroupRange> of(Supplier<? extends Groups> newState) {
    GroupsAccess empty = GroupsAccess.of(newState.get());
    return empty.spills() && !empty.collects() ? new GroupRangeCodec(newState) : null;
  }

  @Override
  public void write(GroupRange range, Encoder out) {
    GroupsAccess state = GroupsAccess.of(range.state());
    ByteEncoder scratch = new ByteEncoder();
    out.putLong(range.to() - range.from() - range.gaps().cardinality());
    for (int group = range.nextGroup(range.from());
        group < range.to();
        group = range.nextGroup(group + 1)) {
      for (Iterator<byte[]> pieces = state.pieces(group, scratch, Integer.MAX_VALUE);
          pieces.hasNext(); ) {
        out.putBytes(pieces.next());
        out.putLong(pieces.hasNext() ? 1 : 0);
      }
    }
  }

  @Override
  public GroupRange read(Decoder in) {
    Groups state = newState.get();
    GroupsAccess access = GroupsAccess.of(state);
    for (int count = in.getInt(); count > 0; count--) {
      int group = access.append();
      do {
        access.read(group, in.getBytes());
      } while (in.getInt() != 0);
    }
    return new GroupRange(state);
  }
}
