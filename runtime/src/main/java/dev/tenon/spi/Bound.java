package dev.tenon.spi;

import java.util.Collection;

/**
 * What a field must be for a row to pass a stage's filters. An absent value is within no bound.
 *
 * @param field its index in the schema
 * @param values of the field's own class; the field must stand in the relation to one of them
 * @param first whether it comes from the stage's first step, so that a row which is skipped by it
 *     is counted rightly
 */
public record Bound(int field, Relation relation, Collection<?> values, boolean first) {
  /** How the field compares with a value. */
  public enum Relation {
    EQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST
  }

  /**
   * Whether any value from the least to the greatest, both of the field's class, may be within it.
   */
  public boolean mayHold(Object least, Object greatest) {
    return values.stream()
        .anyMatch(value -> mayHold(compare(least, value), compare(greatest, value)));
  }

  private boolean mayHold(int least, int greatest) {
    return switch (relation) {
      case EQUAL -> least <= 0 && greatest >= 0;
      case LESS -> least < 0;
      case AT_MOST -> least <= 0;
      case GREATER -> greatest > 0;
      case AT_LEAST -> greatest >= 0;
    };
  }

  @SuppressWarnings("unchecked") // Both are of one ordered class.
  private static int compare(Object own, Object value) {
    // Adding zero makes the two zeros one.
    return own instanceof Double number
        ? Double.compare(number + 0.0, (Double) value + 0.0)
        : ((Comparable<Object>) own).compareTo(value);
  }
}
