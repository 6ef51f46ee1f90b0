package dev.tenon.processor.typed;

import org.jspecify.annotations.Nullable;

/** Compares two primitives, or two references for identity. It cannot fail. */
public enum Comparison implements Operation {
  EQUAL,
  NOT_EQUAL,
  LESS,
  AT_MOST,
  GREATER,
  AT_LEAST;

  /** The order that holds for a value that is below or above another. */
  public static Comparison order(boolean below, boolean orEqual) {
    if (below) {
      return orEqual ? AT_MOST : LESS;
    }
    return orEqual ? AT_LEAST : GREATER;
  }

  /** The one that holds with the two values the other way round. */
  public Comparison mirrored() {
    return switch (this) {
      case EQUAL, NOT_EQUAL -> this;
      case LESS -> GREATER;
      case AT_MOST -> AT_LEAST;
      case GREATER -> LESS;
      case AT_LEAST -> AT_MOST;
    };
  }

  /** The one that holds exactly where this does not. An order has none, as NaN is in no order. */
  @Nullable Comparison opposite() {
    return switch (this) {
      case EQUAL -> NOT_EQUAL;
      case NOT_EQUAL -> EQUAL;
      case LESS, AT_MOST, GREATER, AT_LEAST -> null;
    };
  }
}
