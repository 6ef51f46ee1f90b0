package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface ParsedExpr {
  Span span();

  /** A field, looked up on the element and then outwards. */
  record FieldName(Name name) implements ParsedExpr {
    @Override
    public Span span() {
      return name.span();
    }
  }

  /** {@code $name}. */
  record Parameter(String name, Span span) implements ParsedExpr {}

  /** {@code it}. */
  record It(Span span) implements ParsedExpr {}

  /** {@code target.name}. */
  record Access(ParsedExpr target, Name name, Span span) implements ParsedExpr {}

  /** A number, with its sign. */
  record Numeral(String digits, Span span) implements ParsedExpr {}

  /** A string. */
  record Text(String value, Span span) implements ParsedExpr {}

  /** {@code true} or {@code false}. */
  record Truth(boolean value, Span span) implements ParsedExpr {}

  /** {@code null}. */
  record Absent(Span span) implements ParsedExpr {}

  /** {@code [a, b]}. */
  record ListOf(List<ParsedExpr> elements, Span span) implements ParsedExpr {}

  /** A function or an aggregate. */
  record Call(Name name, List<ParsedExpr> arguments, @Nullable ParsedExpr where, Span span)
      implements ParsedExpr {}

  /** {@code target.name(...)}, which is parsed only so that the checker can say what to write. */
  record MethodCall(ParsedExpr target, Call call, Span span) implements ParsedExpr {}

  /** {@code !a} or {@code -a}. */
  record Unary(String operator, ParsedExpr operand, Span span) implements ParsedExpr {}

  /** An operator between two operands. */
  record Binary(Name operator, ParsedExpr left, ParsedExpr right, Span span)
      implements ParsedExpr {}

  /** {@code c ? a : b}. */
  record Conditional(ParsedExpr condition, ParsedExpr then, ParsedExpr otherwise, Span span)
      implements ParsedExpr {}

  /** {@code match x { ... }}. */
  record Match(ParsedExpr subject, List<Arm> arms, Span span) implements ParsedExpr {}

  /** One arm of a match. The {@code else} arm has no cases. */
  record Arm(List<ParsedExpr> cases, ParsedExpr result, Span span) {}

  /** This expression as a path from the row, or null if it is anything more. */
  default @Nullable FieldPath asPath() {
    if (this instanceof FieldName field) {
      return FieldPath.of(field.name());
    }
    if (this instanceof Access access) {
      FieldPath parent = access.target().asPath();
      return parent == null ? null : parent.child(access.name());
    }
    return null;
  }
}
