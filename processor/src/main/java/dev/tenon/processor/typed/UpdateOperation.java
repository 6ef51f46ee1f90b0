package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;

/** What an {@code @Into} method does so as to change nothing until all is computed. */
public enum UpdateOperation implements Operation {
  /** An empty list of writes. */
  NEW_CHANGES(false),
  /** Adds a write to that list. */
  DEFER(true),
  /** Does the writes of such a list, or the update of a collection. */
  APPLY(true),
  /** A collection's stored children, by the keys that a function gives. */
  CHILDREN(true),
  /** The one among those that has a key, if any. */
  MATCH_CHILD(true),
  /** The update of the collection that a function reads, to some elements. */
  COLLECTION(false),
  WITH_SETTER(false),
  WITH_ADDER(false),
  WITH_REMOVER(false),
  /** The same update, with functions that link a child and unlink it. */
  WITH_BACK_LINK(false),
  /** The same update, or a bad row if two of its elements are equal. */
  DISTINCT(true),
  /** The same update, or a bad row if the collection cannot be changed. */
  WRITABLE(true),
  /** Gives the map that a function reads new entries, and says whether it could. */
  REFILL(true),
  CAN_REFILL(true);

  private final boolean canFail;

  UpdateOperation(boolean canFail) {
    this.canFail = canFail;
  }

  @Override
  public boolean canFail(Type result) {
    return canFail;
  }
}
