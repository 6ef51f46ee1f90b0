package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import java.util.List;

/** A type as {@code expect} and {@code type(...)} write it. One in braces has an empty name. */
public record TypeSyntax(
    String name, List<TypeSyntax> arguments, List<Typed> fields, boolean optional, Span span) {
  /** {@code path: Type}. */
  public record Typed(FieldPath path, TypeSyntax type) {}
}
