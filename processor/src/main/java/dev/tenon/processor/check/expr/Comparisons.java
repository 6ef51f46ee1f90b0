package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.check.bind.Keys;
import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import java.util.List;

/** {@code == != < <= > >=} and {@code in}. */
public final class Comparisons {
  /** From this many constants on, a set is quicker than comparing with each. */
  private static final int SMALLEST_SET = 5;

  private Comparisons() {}

  static Expr equality(Scope scope, ParsedExpr.Binary node) {
    QuotedFields.warnInComparison(scope, node);
    Expr left = Expressions.check(scope, node.left());
    Expr right = Expressions.against(scope, node.right(), left.type());
    Expr equal =
        equal(
            scope,
            Expressions.sound(left),
            Expressions.sound(right),
            node.left().span(),
            node.right().span());
    if (node.left() instanceof ParsedExpr.Absent != node.right() instanceof ParsedExpr.Absent) {
      boolean leftIsNull = node.left() instanceof ParsedExpr.Absent;
      warnIfRequired(
          scope, node, leftIsNull ? node.right() : node.left(), leftIsNull ? right : left);
    }
    return node.operator().text().equals("==") ? equal : Exprs.not(equal);
  }

  private static void warnIfRequired(
      Scope scope, ParsedExpr.Binary test, ParsedExpr node, Expr value) {
    FieldPath path = node.asPath();
    if (path == null
        || Exprs.mayBeAbsent(value).type().isOptional()
        || value instanceof Expr.Force) {
      return;
    }
    String doubt =
        value instanceof Expr.Get get ? ((Struct) get.target().type()).doubtOfRequired() : "";
    scope
        .context()
        .warn(
            Diagnostic.of(
                Code.NEVER_ABSENT,
                test.span(),
                "`"
                    + path
                    + "` is never absent, so this is always "
                    + test.operator().text().equals("!="),
                scope.context().script().words().contains("join")
                    ? "a join's key is this side's own; to find the rows with no match, use `anti join`"
                    : !doubt.isEmpty()
                        ? doubt
                        : "a null there makes a bad row before any step; if it may be absent, declare it @Nullable or Optional"));
  }

  /** Whether two values are equal. It always answers, and two absent values are. */
  public static Expr equal(Scope scope, Expr left, Expr right, Span leftSpan, Span rightSpan) {
    if (Exprs.isAbsent(left) || Exprs.isAbsent(right)) {
      return Exprs.not(Exprs.present(Exprs.isAbsent(left) ? right : left));
    }
    List<Expr> alike = alike(scope, left, right, leftSpan, rightSpan);
    return scope.context().library().keys().equal(alike.get(0), alike.get(1));
  }

  static Expr order(Scope scope, ParsedExpr.Binary node) {
    QuotedFields.warnInComparison(scope, node);
    Expr left = Expressions.check(scope, node.left());
    Expr right = Expressions.against(scope, node.right(), left.type());
    refuseChain(node, Expressions.sound(right));
    List<Expr> alike =
        alike(
            scope,
            Expressions.sound(left),
            Expressions.sound(right),
            node.left().span(),
            node.right().span());
    Type type = alike.get(0).type().required();
    Orders.requireOrdered(alike.get(0).type(), node.left().span());
    String operator = node.operator().text();
    Comparison order = Comparison.order(operator.startsWith("<"), operator.endsWith("="));
    return Exprs.lift(
        alike,
        known ->
            type.isPrimitive() && type != Scalar.BOOLEAN
                ? Exprs.compare(order, known.get(0), known.get(1))
                : Exprs.compareSign(order, Orders.compare(known.get(0), known.get(1))));
  }

  private static void refuseChain(ParsedExpr.Binary node, Expr right) {
    if (node.left() instanceof ParsedExpr.Binary first
        && first.operator().text().matches("[<>]=?")
        && right.type().required() != Scalar.BOOLEAN
        && right.type().required() != Type.Special.NOTHING) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          node.span(),
          "comparisons cannot be chained",
          Advice.meant(
              node.span(),
              first.span().text() + " && " + first.right().span().to(node.right().span()).text()));
    }
  }

  /** Two values in their common type, each as optional as it was. */
  public static List<Expr> alike(
      Scope scope, Expr left, Expr right, Span leftSpan, Span rightSpan) {
    Type common = CommonType.of(List.of(left, right));
    if (common == null) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          leftSpan.line() == rightSpan.line() && leftSpan.column() < rightSpan.column()
              ? leftSpan.to(rightSpan)
              : rightSpan,
          "cannot compare " + left.type() + " with " + right.type(),
          left instanceof Expr.Literal literal
                  && literal.value() instanceof String text
                  && scope.owner(text) != null
              ? "a field has no quotes: write " + text
              : mend(left, right));
    }
    requireAllowed(scope, left.type(), right, rightSpan);
    requireAllowed(scope, right.type(), left, leftSpan);
    return List.of(
        Operands.as(scope, left, common.required(), leftSpan),
        Operands.as(scope, right, common.required(), rightSpan));
  }

  private static String mend(Expr left, Expr right) {
    Type type = left.type().required();
    if (TimeFunctions.isTemporal(type) && right.type().isNumber()) {
      return "a date or a time is written in quotes, such as " + Literals.example(type);
    }
    return type.isNumber() && right instanceof Expr.Literal && right.type().isText()
        ? "a number is written without quotes"
        : Operands.mend(left.type(), right.type());
  }

  private static void requireAllowed(Scope scope, Type type, Expr other, Span span) {
    if (type.required() instanceof Type.OneOf closed
        && closed.declared()
        && other instanceof Expr.Literal) {
      Expr unused = Operands.as(scope, other, closed, span);
    }
  }

  static Expr membership(Scope scope, ParsedExpr.Binary node) {
    Expr value = Expressions.check(scope, node.left());
    if (node.right() instanceof ParsedExpr.ListOf listed) {
      List<Expr> options =
          listed.elements().stream()
              .map(element -> Expressions.against(scope, element, value.type()))
              .toList();
      Expressions.sound(options);
      return Exprs.bind(
          Expressions.sound(value),
          known -> among(scope, known, node.left().span(), options, listed.elements()));
    }
    Expr list = Expressions.sound(Expressions.list(scope, node.right()));
    if (list.type().required() instanceof Type.MapType) {
      return Maps.containsKey(scope, list, Expressions.sound(value), node.left().span());
    }
    if (!list.type().required().isCollection()) {
      throw new Mistake(
          Code.NOT_A_LIST,
          node.right().span(),
          Operands.describe(node.right(), list) + ", but `in` needs a list",
          list.type().required().isText()
              ? "to look into text, use contains(text, part)"
              : "write the values in brackets: [a, b]");
    }
    return Exprs.bindAll(
        List.of(Expressions.sound(value), list),
        known -> inList(scope, known.get(0), known.get(1), node));
  }

  /** Whether a view equals any of some values. */
  static Expr among(
      Scope scope, Expr value, Span span, List<Expr> options, List<ParsedExpr> nodes) {
    Expr any = Exprs.FALSE;
    for (int i = 0; i < options.size(); i++) {
      any = Exprs.or(any, equal(scope, value, options.get(i), span, nodes.get(i).span()));
    }
    Type type = value.type().required().isText() ? Scalar.STRING : value.type().required();
    if (options.size() >= SMALLEST_SET
        && Keys.isPlain(type)
        && options.stream()
            .allMatch(option -> option instanceof Expr.Literal && Literals.suits(option, type))) {
      Expr set =
          Literals.setOf(
              options.stream().map(option -> Operands.as(scope, option, type, span)).toList(),
              type);
      return CollectionOperation.CONTAINS.test(set, value);
    }
    return any;
  }

  private static Expr inList(Scope scope, Expr value, Expr list, ParsedExpr.Binary node) {
    Type type = value.type();
    if (!type.isOptional()
        && Keys.isPlain(type)
        && type.equals(list.type().required().element())
        && !(Exprs.force(list) instanceof Expr.Each)) {
      return Exprs.and(
          Exprs.present(list), CollectionOperation.CONTAINS.test(Exprs.force(list), value));
    }
    Operations search = new Operations(scope.context());
    search.filter(Exprs.present(list));
    search.filter(
        equal(
            scope,
            value,
            search.expand(Exprs.force(list)),
            node.left().span(),
            node.right().span()));
    return Exprs.present(
        new Expr.Gather(new Flow(new Flow.Once(), search.list()), Exprs.TRUE, false));
  }
}
