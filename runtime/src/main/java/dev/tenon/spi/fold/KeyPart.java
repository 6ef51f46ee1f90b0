package dev.tenon.spi.fold;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One part of each group's key, where its canonical form is the value itself. The state has it
 * already, so this needs no feeding and no room. It only takes the part to disk and back.
 *
 * @param <A> the accumulator's own class
 */
public abstract class KeyPart<A extends KeyPart<A>> extends Accumulator<A> {
  /** Its index among the key's numbers, or among its objects. */
  final int index;

  private @Nullable KeyIndex keys;

  KeyPart(int index) {
    this.index = index;
  }

  @Override
  final void trackedBy(KeyIndex keys) {
    this.keys = keys;
  }

  final KeyIndex keys() {
    return requireNonNull(keys, "no state tracks it");
  }

  @Override
  final void resize(int capacity) {}

  @Override
  final int bytesPerGroup() {
    return 0;
  }

  @Override
  final void clear(int group) {}

  @Override
  final long touch(int[] groups, int count) {
    return 0;
  }

  @Override
  final void merge(int group, A later, int laterGroup) {}
}
