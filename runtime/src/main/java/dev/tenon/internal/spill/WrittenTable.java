package dev.tenon.internal.spill;

import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.fold.Groups;
import java.util.Iterator;

/** A table whose groups are bytes, and come back into a state as they are looked up. */
@FunctionalInterface
public interface WrittenTable {
  /** The pieces that the accumulators of a key's group wrote, which are none if it has no group. */
  Iterator<byte[]> valuesOf(byte[] key);

  /** Makes an empty state stand for this table. It keeps the groups that were looked up last. */
  default <S extends Groups> S seenThrough(S state, long cacheBytes, Workspace workspace) {
    GroupsAccess access = GroupsAccess.of(state);
    access.standFor(
        key -> {
          Iterator<byte[]> values = valuesOf(access.bytesOf(key));
          if (!values.hasNext()) {
            return -1;
          }
          if (access.weight() > cacheBytes || access.hasOverflowed()) {
            access.clear();
          }
          int group = state.add(key);
          access.read(group, values, cacheBytes, workspace);
          return group;
        });
    return state;
  }
}
