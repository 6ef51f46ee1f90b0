package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface Node {
  Span span();

  /** A field, looked up on the element and then outwards. */
  record FieldName(Name name) implements Node {
    @Override
    public Span span() {
      return name.span();
    }
  }

  /** {@code $name}. */
  record Parameter(String name, Span span) implements Node {}

  /** {@code it}. */
  record It(Span span) implements Node {}

  /** {@code target.name}. */
  record Access(Node target, Name name, Span span) implements Node {}

  /** A number, with its sign. */
  record Numeral(String digits, Span span) implements Node {}

  /** A string. */
  record Text(String value, Span span) implements Node {}

  /** {@code true} or {@code false}. */
  record Truth(boolean value, Span span) implements Node {}

  /** {@code null}. */
  record Absent(Span span) implements Node {}

  /** {@code [a, b]}. */
  record ListOf(List<Node> elements, Span span) implements Node {}

  /** A function or an aggregate. */
  record Call(Name name, List<Node> arguments, @Nullable Node where, Span span) implements Node {}

  /** {@code target.name(...)}, which is parsed only so that the checker can say what to write. */
  record MethodCall(Node target, Call call, Span span) implements Node {}

  /** {@code !a} or {@code -a}. */
  record Unary(String operator, Node operand, Span span) implements Node {}

  /** An operator between two operands. */
  record Binary(Name operator, Node left, Node right, Span span) implements Node {}

  /** {@code c ? a : b}. */
  record Conditional(Node condition, Node then, Node otherwise, Span span) implements Node {}

  /** {@code match x { ... }}. */
  record Match(Node subject, List<Arm> arms, Span span) implements Node {}

  /** One arm of a match. The {@code else} arm has no cases. */
  record Arm(List<Node> cases, Node result, Span span) {}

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
