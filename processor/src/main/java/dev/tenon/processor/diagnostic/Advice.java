package dev.tenon.processor.diagnostic;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A message's note on how to mend a mistake, with the edit that does so where there is only one
 * way.
 */
public record Advice(String note, @Nullable Mend mend) {

  public Advice(String note) {
    this(note, null);
  }

  /** Asks whether some other text was meant in a place. */
  public static Advice meant(Span span, String text) {
    return new Advice(NearMiss.ask(text), span.isOnOneLine() ? Mend.replace(span, text) : null);
  }

  /** The same for the name that a misspelt one is near to, or else a note of the caller's. */
  public static Advice nearMiss(
      Span span, String typed, Collection<String> candidates, String otherwise) {
    return NearMiss.of(typed, candidates)
        .map(name -> meant(span, name))
        .orElse(new Advice(otherwise));
  }
}
