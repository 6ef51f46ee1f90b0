package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.syntax.ParsedExpr;
import java.util.List;
import java.util.stream.Stream;

/** Finds the values that a condition shows to be present. */
public final class Narrowing {
  private Narrowing() {}

  /** The references that are present unless the condition is the opposite of {@code outcome}. */
  public static List<ParsedExpr> present(ParsedExpr condition, boolean outcome) {
    if (condition instanceof ParsedExpr.Unary unary && unary.operator().equals("!")) {
      return present(unary.operand(), !outcome);
    }
    if (!(condition instanceof ParsedExpr.Binary binary)) {
      return List.of();
    }
    String operator = binary.operator().text();
    if (operator.equals(outcome ? "&&" : "||")) {
      return Stream.concat(
              present(binary.left(), outcome).stream(), present(binary.right(), outcome).stream())
          .toList();
    }
    if (!operator.equals(outcome ? "!=" : "==")) {
      return List.of();
    }
    if (binary.right() instanceof ParsedExpr.Absent) {
      return withHolders(binary.left());
    }
    return binary.left() instanceof ParsedExpr.Absent ? withHolders(binary.right()) : List.of();
  }

  /** A scope for what is computed only after the condition has had this outcome. */
  public static Scope after(Scope scope, ParsedExpr condition, boolean outcome) {
    return scope.assuming(present(condition, outcome).stream().map(Narrowing::key).toList());
  }

  private static List<ParsedExpr> withHolders(ParsedExpr node) {
    if (node instanceof ParsedExpr.Access access) {
      List<ParsedExpr> holders = withHolders(access.target());
      return holders.isEmpty()
          ? holders
          : Stream.concat(holders.stream(), Stream.of(node)).toList();
    }
    return References.isReference(node) ? List.of(node) : List.of();
  }

  /** The same text for references to the same value. */
  static String key(ParsedExpr node) {
    if (node instanceof ParsedExpr.Access access) {
      return key(access.target()) + "." + access.name();
    }
    if (node instanceof ParsedExpr.FieldName field) {
      return field.name().text();
    }
    return "(" + node.span().text() + ")";
  }
}
