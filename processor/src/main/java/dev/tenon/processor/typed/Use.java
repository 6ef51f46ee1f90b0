package dev.tenon.processor.typed;

/**
 * A way to depend on a value. The runtime's {@code Outline.Use} has the same, and explains them.
 */
public enum Use {
  COPIED,
  COMPUTED,
  AGGREGATED,
  CONDITION,
  FILTER,
  JOIN,
  GROUP,
  SORT;

  /** Whether the value itself, or something made of it, goes on. */
  public boolean isDirect() {
    return compareTo(CONDITION) < 0;
  }

  /** How a value is used, when what was made of it in an earlier way is then used in this one. */
  public Use after(Use earlier) {
    return !isDirect() || compareTo(earlier) > 0 ? this : earlier;
  }
}
