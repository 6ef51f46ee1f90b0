package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;

/** A name as it was written. */
public record Name(String text, Span span) {
  @Override
  public String toString() {
    return text;
  }
}
