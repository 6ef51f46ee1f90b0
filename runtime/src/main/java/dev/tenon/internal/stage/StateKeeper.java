package dev.tenon.internal.stage;

import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.spill.GroupsAccess;
import dev.tenon.internal.spill.SpillableFold;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the states that a stage works with on one partition within their memory. */
final class StateKeeper {
  private final @Nullable Workspace workspace;
  private final @Nullable SpillableFold<?> fed;
  private final List<Groups> tables;
  private @Nullable Groups window;

  /** With no workspace, all stays where it is. */
  StateKeeper(@Nullable Workspace workspace, @Nullable SpillableFold<?> fed, List<Groups> tables) {
    this.workspace = workspace;
    this.fed = fed;
    this.tables = tables;
  }

  void afterBatch() {
    if (fed != null) {
      fed.keepWithinBudget();
    }
  }

  @SuppressWarnings("ReferenceEquality") // A state is equal only to itself.
  void keepWithinMemory(Groups state) {
    if (fed != null && state == fed.state()) {
      fed.keepWithinBudgetIfGrown();
    } else if (workspace != null
        && GroupsAccess.of(state).weight() > workspace.smallShare()
        && GroupsAccess.of(state).spills()) {
      if (state != window) {
        releaseWindow();
        window = state;
      }
      GroupsAccess.of(state).overflow(0, workspace);
    }
  }

  private void releaseWindow() {
    if (window != null) {
      GroupsAccess.of(window).release();
      window = null;
    }
  }

  /** Deletes the files of the states that were this partition's own. */
  void close() {
    releaseWindow();
    tables.stream()
        .map(GroupsAccess::of)
        .filter(GroupsAccess::isView)
        .forEach(GroupsAccess::release);
  }
}
