package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.StepKind;
import java.util.Set;

/**
 * A step in its place.
 *
 * @param keyword the step's first word, or the one that it was meant to be
 * @param span all of it, of which messages show the first line
 * @param words every name in it
 * @param wholeText all its lines
 */
public record Line(Step step, String keyword, Span span, Set<String> words, String wholeText) {
  /** How messages and problems quote it. */
  public String text() {
    return span.text();
  }

  public boolean is(StepKind.Trait trait) {
    return StepKind.traitsOf(keyword).contains(trait);
  }
}
