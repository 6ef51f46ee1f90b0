package dev.tenon.internal.spill;

import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.Key;
import org.jspecify.annotations.Nullable;

/** A table whose groups are bytes, and come back into a state as they are looked up. */
@FunctionalInterface
public interface WrittenTable {
  /** What the accumulators of a key's group wrote, or null if it has none. */
  byte @Nullable [] valuesOf(byte[] key);

  /** Makes an empty state stand for this table. It keeps the groups that were looked up last. */
  default <S extends Groups> S seenThrough(S state, long cacheBytes) {
    GroupsAccess.of(state).standFor(key -> load(key, state, cacheBytes));
    return state;
  }

  private int load(Key key, Groups state, long cacheBytes) {
    GroupsAccess access = GroupsAccess.of(state);
    byte[] wanted = access.bytesOf(key);
    byte[] values = valuesOf(wanted);
    if (values == null) {
      return -1;
    }
    if (access.weight() > cacheBytes) {
      access.clear();
    }
    int group = state.add(key);
    new SpilledGroup(0, 0, wanted, values).readInto(state, group);
    return group;
  }
}
