package dev.tenon.processor.analysis;

import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Type;
import org.jspecify.annotations.Nullable;

/**
 * A name in the steps, and what it means.
 *
 * @param type a field's at this point, if it is one
 */
public record Reference(Span span, Kind kind, Target target, @Nullable Type type) {

  /** How it stands for its target. */
  public enum Kind {
    USE,
    /** Here a step makes the field, gives it this name, or names a {@code let}. */
    DEFINITION,
    /** A star, a type or a pattern picks the field without naming it. */
    SELECTION
  }
}
