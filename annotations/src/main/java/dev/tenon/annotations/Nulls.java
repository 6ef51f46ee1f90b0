package dev.tenon.annotations;

/** What a descriptor makes of a reference that says nothing about null. */
public enum Nulls {
  /** It is required, so that a null in it is a bad row. A box, such as Integer, is optional. */
  STRICT,

  /**
   * It is optional, unless it has an annotation named {@code NotNull}, {@code NonNull} or {@code
   * Nonnull}. A null argument gives a null result.
   */
  PASS
}
