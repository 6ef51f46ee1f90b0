package dev.tenon.internal.spill;

import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.fold.Groups;
import java.util.Iterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Whole groups as states again, a few to each. A state lasts until the next is asked for. */
public final class RestoredStates<S extends Groups> implements Iterator<S> {
  private static final int GROUPS_PER_STATE = 1024;

  private final PieceCursor pieces;
  private final Supplier<S> newState;
  private final Workspace workspace;
  private @Nullable GroupsAccess last;

  public RestoredStates(Iterator<SpilledGroup> groups, Supplier<S> newState, Workspace workspace) {
    pieces = new PieceCursor(groups);
    this.newState = newState;
    this.workspace = workspace;
  }

  @Override
  public boolean hasNext() {
    return pieces.hasNext();
  }

  @Override
  public S next() {
    release();
    S some = newState.get();
    GroupsAccess access = GroupsAccess.of(some);
    last = access;
    long share = workspace.smallShare();
    do {
      access.read(access.append(), pieces.group(), share, workspace);
    } while (pieces.hasNext()
        && some.size() < GROUPS_PER_STATE
        && access.weight() < share
        && !access.hasOverflowed());
    return some;
  }

  /** Lets go of the last state. */
  public void release() {
    if (last != null) {
      last.release();
      last = null;
    }
  }
}
