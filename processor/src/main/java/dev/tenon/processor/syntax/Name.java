package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;

/** A name as it was written. In a broken step, one that is missing has no text. */
public record Name(String text, Span span) {
  /** Whether the user wrote it in its place, and no step has made it up. */
  public boolean isWritten() {
    return text.isEmpty() || span.text().equals(text) || span.text().equals("`" + text + "`");
  }

  @Override
  public String toString() {
    return text;
  }
}
