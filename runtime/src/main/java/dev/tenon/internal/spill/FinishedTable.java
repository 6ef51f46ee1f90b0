package dev.tenon.internal.spill;

import dev.tenon.spi.fold.Groups;
import java.util.function.Supplier;

/** The groups of a fold, ready to be looked into. */
public sealed interface FinishedTable {
  /** One that all threads share. */
  record InMemory(Groups state) implements FinishedTable {}

  /** One for which each partition needs a state of its own, to see it through. */
  record OnDisk(DiskTable groups, Supplier<? extends Groups> newState) implements FinishedTable {}
}
