package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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

  /** {@code target[key]}. */
  record Index(ParsedExpr target, ParsedExpr key, Span span) implements ParsedExpr {}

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
  record Call(
      Name name,
      List<ParsedExpr> arguments,
      @Nullable ParsedExpr where,
      List<Step.SortKey> order,
      Span span)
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

  /** This expression and all in it, but for the cases of a match. */
  default List<ParsedExpr> withParts() {
    List<ParsedExpr> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      operandsOf(all.get(i)).forEach(all::add);
    }
    return all;
  }

  private static Stream<ParsedExpr> operandsOf(ParsedExpr node) {
    if (node instanceof Access access) {
      return Stream.of(access.target);
    } else if (node instanceof Index index) {
      return Stream.of(index.target, index.key);
    } else if (node instanceof ListOf list) {
      return list.elements.stream();
    } else if (node instanceof Call call) {
      return Stream.of(
              call.arguments.stream(),
              Stream.ofNullable(call.where),
              call.order.stream().map(Step.SortKey::value))
          .flatMap(each -> each);
    } else if (node instanceof MethodCall method) {
      return Stream.of(method.call);
    } else if (node instanceof Unary unary) {
      return Stream.of(unary.operand);
    } else if (node instanceof Binary binary) {
      return Stream.of(binary.left, binary.right);
    } else if (node instanceof Conditional choice) {
      return Stream.of(choice.condition, choice.then, choice.otherwise);
    }
    return node instanceof Match match
        ? Stream.concat(Stream.of(match.subject), match.arms.stream().map(Arm::result))
        : Stream.of();
  }

  /** The names with which its paths start. */
  default List<Name> fieldNames() {
    return withParts().stream()
        .filter(FieldName.class::isInstance)
        .map(part -> ((FieldName) part).name)
        .toList();
  }

  /** The names that follow a {@code $} in it. */
  default List<String> valueNames() {
    return withParts().stream()
        .filter(Parameter.class::isInstance)
        .map(part -> ((Parameter) part).name)
        .toList();
  }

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
