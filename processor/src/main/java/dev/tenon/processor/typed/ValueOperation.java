package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;

/** The operations on single values that are neither functions nor conversions. */
public enum ValueOperation implements Operation {
  NOT,
  IS_ABSENT,
  /** Joins two texts. */
  CONCAT,
  /** The operand itself, under the result's type. */
  SAME,
  /** The operand itself, which counts as able to fail, so that it is computed just here. */
  FALLIBLE,
  /**
   * A literal that stands for arithmetic on others. Beside a {@code float} it stays a {@code
   * double}.
   */
  FOLDED,
  /**
   * The first operand itself. The others decided which one it is, which only lineage needs to know.
   */
  CHOSEN_BY,
  IS_NAN,
  /** No value, but a list of any length for another operation to hold. */
  ARGUMENTS,
  /** Any value as text, as messages show it. */
  SHOW,
  /** Whether a value that is present equals another. Both are in canonical form. */
  EQUALS,
  /** The same where either may be absent, and two absent ones are equal. */
  EQUALS_OR_ABSENT,
  /** Below, at or above zero, for two values of one ordered type. */
  COMPARE,
  /** A {@code long} that never falls along the order of a number or a date. */
  RANK,
  /** A rank that falls where the operand rises. */
  REVERSE_RANK,
  /** The form in which a single value equals just those that steps take to be equal. */
  CANONICAL,
  /** One object for some {@link #ARGUMENTS}, which is equal to another where they all are. */
  TUPLE,
  /** The sum of two positions, with no check. */
  OFFSET_FORWARD,
  /** Their difference, with no check. */
  OFFSET_BACK,
  /** A sum over a count that is above zero. */
  MEAN,
  /** Whether a sample holds a row, given its index, the seed and the share. */
  SAMPLED;

  @Override
  public boolean canFail(Type result) {
    return this == FALLIBLE;
  }

  @Override
  public Role role() {
    return switch (this) {
      case SAME, CHOSEN_BY -> Role.CARRIES;
      case IS_ABSENT -> Role.MEASURES;
      default -> Role.COMPUTES;
    };
  }
}
