package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.syntax.Token.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Parses expressions, by precedence climbing. */
final class ExpressionParser {
  /** Binary operators, loosest first. */
  private static final List<Set<String>> LEVELS =
      List.of(
          Set.of("||"),
          Set.of("&&"),
          Set.of("==", "!="),
          Set.of("<", "<=", ">", ">=", "in"),
          Set.of("??"),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  private final Cursor in;
  private int depth;

  ExpressionParser(Cursor in) {
    this.in = in;
  }

  ParsedExpr expression() {
    int before = depth;
    try {
      Span start = in.peek().span();
      deepen();
      ParsedExpr condition = binary(0);
      if (!in.accept("?")) {
        return condition;
      }
      // The branches lie beside the condition, not inside it.
      depth = before + 1;
      ParsedExpr then = in.incomplete(this::expression);
      in.expect(":");
      return new ParsedExpr.Conditional(condition, then, expression(), in.from(start));
    } finally {
      depth = before;
    }
  }

  List<Step.SortKey> order() {
    return in.commaSeparated(
        () -> new Step.SortKey(expression(), !in.accept("asc") && in.accept("desc")));
  }

  /** A number or a {@code $name}, as {@code take} and its like want. */
  ParsedExpr amount() {
    if (in.peek().kind() != Kind.NUMBER && !in.isAt("$") && !in.peek().is("-")) {
      in.missing("a number or a $parameter");
    }
    int before = depth;
    try {
      return unary();
    } finally {
      depth = before;
    }
  }

  private void deepen() {
    // The whole expression is a level too, and no bracket or operator.
    if (depth++ > Limits.EXPRESSION_DEPTH) {
      throw Limits.exceeded(in.peek().span(), Limits.EXPRESSION_DEPTH, "levels in one expression");
    }
  }

  private ParsedExpr binary(int loosest) {
    Span start = in.peek().span();
    ParsedExpr left = unary();
    for (int level = levelAhead(); level >= loosest; level = levelAhead()) {
      deepen();
      Token operator = in.next();
      int before = depth;
      ParsedExpr right = binary(level + 1);
      depth = before;
      left =
          new ParsedExpr.Binary(
              new Name(operator.text(), operator.span()), left, right, in.from(start));
    }
    return left;
  }

  private int levelAhead() {
    for (int level = 0; in.continues() && level < LEVELS.size(); level++) {
      if (LEVELS.get(level).stream().anyMatch(in::isAt)) {
        return level;
      }
    }
    return -1;
  }

  private ParsedExpr unary() {
    Token first = in.peek();
    if (first.is("-") && in.peek(1).kind() == Kind.NUMBER) {
      in.next();
      return new ParsedExpr.Numeral("-" + in.next().text(), in.from(first.span()));
    }
    if (in.take("!") || in.take("-")) {
      deepen();
      return new ParsedExpr.Unary(first.text(), unary(), in.from(first.span()));
    }
    ParsedExpr node = primary();
    while (in.accept(".") || in.accept("[")) {
      deepen();
      if (in.peek(-1).is("[")) {
        ParsedExpr key = in.incomplete(this::expression);
        in.expect("]");
        node = new ParsedExpr.Index(node, key, in.from(first.span()));
        continue;
      }
      Name name = in.name(Slot.FIELD);
      node =
          in.accept("(")
              ? new ParsedExpr.MethodCall(
                  node, in.incomplete(() -> call(name)), in.from(first.span()))
              : new ParsedExpr.Access(node, name, in.from(first.span()));
    }
    return node;
  }

  private ParsedExpr primary() {
    Token token = in.peek();
    Span start = token.span();
    if (token.kind() == Kind.NUMBER) {
      return new ParsedExpr.Numeral(in.next().text(), start);
    }
    if (token.kind() == Kind.TEXT) {
      return in.text("a string");
    }
    if (in.take("true") || in.take("false")) {
      return new ParsedExpr.Truth(token.is("true"), start);
    }
    if (in.take("null")) {
      return new ParsedExpr.Absent(start);
    }
    if (in.take("it")) {
      return new ParsedExpr.It(start);
    }
    if (in.take("match")) {
      ParsedExpr subject = in.incomplete(this::expression);
      List<ParsedExpr.Arm> arms = in.braced(this::arm);
      limited(arms.stream().flatMap(arm -> arm.cases().stream()).toList(), start);
      return new ParsedExpr.Match(
          subject, arms, start.to(subject.span()).through(in.peek(-1).span()));
    }
    if (in.take("$")) {
      return new ParsedExpr.Parameter(in.name(Slot.PARAMETER).text(), in.from(start));
    }
    if (in.take("[")) {
      return new ParsedExpr.ListOf(
          limited(in.bracketed("]", this::expression), start), in.from(start));
    }
    if (in.take("(")) {
      ParsedExpr inner = in.incomplete(this::expression);
      in.expect(")");
      return inner;
    }
    Name name = in.name(Slot.VALUE);
    return in.accept("(") ? in.incomplete(() -> call(name)) : new ParsedExpr.FieldName(name);
  }

  private ParsedExpr.Call call(Name name) {
    // Alone, `where` is a field: a condition would have to follow the keyword.
    boolean onlyWhere = in.peek().is("where") && Stream.of(")", ",", ".").noneMatch(in.peek(1)::is);
    if (in.peek().is("*")) {
      throw new Mistake(
          Code.SYNTAX,
          in.peek().span(),
          "`*` is not a value",
          new Advice("to count rows, write count()", Mend.remove(in.peek().span())));
    }
    List<ParsedExpr> arguments =
        onlyWhere || in.peek().is(")") ? List.of() : in.commaSeparated(this::expression);
    List<Step.SortKey> order = sortBy();
    ParsedExpr where = in.take("where") ? expression() : null;
    order = order.isEmpty() ? sortBy() : order;
    in.expect(")");
    return new ParsedExpr.Call(
        name, limited(arguments, name.span()), where, order, in.from(name.span()));
  }

  private List<Step.SortKey> sortBy() {
    // After a bracket that was left open, a line that starts so is the next step.
    if (!in.isAt("sort") || (in.peek().startsLine() && !in.isInBrackets())) {
      return List.of();
    }
    in.next();
    in.expect("by");
    return order();
  }

  private ParsedExpr.Arm arm() {
    Span start = in.peek().span();
    List<ParsedExpr> cases =
        in.take("else") ? List.of() : in.incomplete(() -> in.commaSeparated(this::expression));
    Span head = in.from(start);
    in.expect("->");
    return new ParsedExpr.Arm(cases, expression(), head);
  }

  private static List<ParsedExpr> limited(List<ParsedExpr> items, Span span) {
    if (items.size() > Limits.ITEMS) {
      throw Limits.exceeded(span, Limits.ITEMS, "items here");
    }
    return items;
  }
}
