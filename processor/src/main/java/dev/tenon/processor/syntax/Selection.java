package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that a step acts on: those of its selectors, less those of its {@code except}. */
public record Selection(List<Selector> selectors, @Nullable Selection except, Span span) {
  /** One way to pick fields of the record at {@code parent}. */
  public sealed interface Selector {
    Span span();
  }

  /** One field. */
  public record Exact(FieldPath path) implements Selector {
    @Override
    public Span span() {
      return path.span();
    }
  }

  /** A key that is computed, which can stand only where rows are grouped. */
  public record Computed(Name name, ParsedExpr value, Span span) implements Selector {}

  /** The fields whose name fits a pattern in which {@code *} is any text. */
  public record Glob(FieldPath parent, String pattern, Span span) implements Selector {}

  /** Every field, at any depth, that has no fields of its own. */
  public record Leaves(FieldPath parent, Span span) implements Selector {}

  /** The fields of a type. */
  public record OfType(FieldPath parent, TypeSyntax type, Span span) implements Selector {}

  /** The fields whose whole name matches a regex. */
  public record Matching(FieldPath parent, ParsedExpr.Text regex, Span span) implements Selector {}
}
