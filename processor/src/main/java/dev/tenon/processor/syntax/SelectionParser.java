package dev.tenon.processor.syntax;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.syntax.Token.Kind;
import java.util.List;
import java.util.function.Supplier;

/** Parses selectors, and the types that they and {@code expect} name. */
record SelectionParser(Cursor in) {
  Selection selection() {
    return selection(0, this::selector);
  }

  /** The same where rows are grouped, so that a key may also be {@code name = EXPR}. */
  Selection keys(ExpressionParser expressions) {
    return selection(
        0,
        () -> {
          if (!in.peek().isName() || !in.peek(1).is("=")) {
            return selector();
          }
          Name name = in.name(Slot.NEW_NAME);
          in.expect("=");
          return new Selection.Computed(name, expressions.expression(), in.from(name.span()));
        });
  }

  private Selection selection(int depth, Supplier<Selection.Selector> selector) {
    Span start = in.peek().span();
    checkDepth(depth);
    List<Selection.Selector> selectors = in.commaSeparated(selector);
    Selection except = in.accept("except") ? selection(depth + 1, this::selector) : null;
    return new Selection(selectors, except, in.from(start));
  }

  private Selection.Selector selector() {
    Span start = in.peek().span();
    FieldPath path = new FieldPath(List.of());
    do {
      if ((in.isAt("type") || in.isAt("matching")) && in.peek(1).is("(")) {
        boolean byType = in.next().is("type");
        in.expect("(");
        TypeSyntax type = byType ? in.incomplete(() -> type(0)) : null;
        ParsedExpr.Text regex = byType ? null : in.text("a regex in quotes");
        in.expect(")");
        return type != null
            ? new Selection.OfType(path, type, in.from(start))
            : new Selection.Matching(path, requireNonNull(regex), in.from(start));
      }
      if (in.peek().is("*")
          || (in.peek().isName() && in.peek(1).is("*") && in.peek(1).touchesPrevious())) {
        String pattern = glob();
        return pattern.equals("**")
            ? new Selection.Leaves(path, in.from(start))
            : new Selection.Glob(path, pattern, in.from(start));
      }
      path = path.child(in.name(Slot.FIELD));
    } while (in.accept("."));
    return new Selection.Exact(path);
  }

  private String glob() {
    StringBuilder pattern = new StringBuilder(in.next().text());
    while (in.peek().touchesPrevious()
        && (in.peek().is("*") || in.peek().isName() || in.peek().kind() == Kind.NUMBER)) {
      pattern.append(in.next().text());
    }
    return pattern.toString();
  }

  TypeSyntax.Typed typed(int depth) {
    FieldPath path = in.path();
    in.expect(":");
    return new TypeSyntax.Typed(path, type(depth));
  }

  private TypeSyntax type(int depth) {
    Span start = in.peek().span();
    checkDepth(depth);
    if (in.take("{")) {
      List<TypeSyntax.Typed> fields = in.bracketed("}", () -> typed(depth + 1));
      return new TypeSyntax("", List.of(), fields, in.accept("?"), in.from(start));
    }
    String name = in.name(Slot.TYPE).text();
    if (in.accept("[")) {
      in.expect("]");
      name += "[]";
    }
    List<TypeSyntax> arguments =
        in.accept("<") ? in.bracketed(">", () -> type(depth + 1)) : List.of();
    return new TypeSyntax(name, arguments, List.of(), in.accept("?"), in.from(start));
  }

  private void checkDepth(int depth) {
    if (depth > Limits.RECORD_DEPTH) {
      throw Limits.exceeded(in.peek().span(), Limits.RECORD_DEPTH, "levels of nesting");
    }
  }
}
