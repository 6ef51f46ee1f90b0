package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;
import java.util.function.Supplier;

/** The way into expressions. A mistake is reported where it is found, and leaves an error value. */
public final class Expressions {
  private Expressions() {}

  public static Expr check(Scope scope, ParsedExpr node) {
    return reporting(scope, node, () -> dispatch(scope, node));
  }

  /** The same, for a step that cannot go on without the value. */
  public static Expr require(Scope scope, ParsedExpr node) {
    return sound(check(scope, node));
  }

  /** A boolean, which may be absent. */
  public static Expr condition(Scope scope, ParsedExpr node) {
    return reporting(
        scope,
        node,
        () -> {
          Expr value = require(scope, node);
          Type type = value.type();
          if (type.required() != Scalar.BOOLEAN && type.required() != Type.Special.NOTHING) {
            throw new Mistake(
                Code.TYPE_MISMATCH,
                node.span(),
                Operands.describe(node, value) + ", but a condition must be boolean",
                type.isOptional()
                    ? "to ask whether it is present, compare it: `!= null`"
                    : "compare it with something");
          }
          return Operands.as(scope, value, Scalar.BOOLEAN, node.span());
        });
  }

  /** A value that is wanted as a whole list, even inside an aggregate that goes through lists. */
  static Expr list(Scope scope, ParsedExpr node) {
    return References.isReference(node)
        ? reporting(scope, node, () -> References.whole(scope, node))
        : check(scope, node);
  }

  /** A field's new value. One that is only copied stays the array or the collection that it is. */
  public static Expr assigned(Scope scope, ParsedExpr node) {
    return References.isReference(node)
        ? reporting(scope, node, () -> References.asItIs(scope, node))
        : check(scope, node);
  }

  /** A value that is compared with one of a type, which may be an enum. */
  public static Expr against(Scope scope, ParsedExpr node, Type other) {
    List<String> constants = Literals.constantsOf(other.required());
    FieldPath path = node.asPath();
    if (path != null
        && constants != null
        && constants.contains(path.last().text())
        && scope.owner(path.texts().get(0)) == null) {
      scope.report(
          new Mistake(
              Code.UNKNOWN_FIELD,
              node.span(),
              "there is no field `" + path + "`",
              new Advice(
                  "a constant is written in quotes: \"" + path.last() + '"',
                  Mend.replace(node.span(), "\"" + path.last() + '"'))));
      return Exprs.ERROR;
    }
    return check(scope, node);
  }

  /** The value, unless it has a mistake, which was then reported. */
  public static Expr sound(Expr value) {
    if (Exprs.isError(value)) {
      throw Mistake.followOn();
    }
    return value;
  }

  public static List<Expr> sound(List<Expr> values) {
    values.forEach(Expressions::sound);
    return values;
  }

  private static Expr reporting(Scope scope, ParsedExpr node, Supplier<Expr> check) {
    scope.context().observer().expression(node, scope);
    try {
      return check.get();
    } catch (Mistake mistake) {
      scope.report(mistake);
      return Exprs.ERROR;
    }
  }

  private static Expr dispatch(Scope scope, ParsedExpr node) {
    if (References.isReference(node)) {
      return References.check(scope, node);
    } else if (node instanceof ParsedExpr.Numeral numeral) {
      return Literals.number(numeral);
    } else if (node instanceof ParsedExpr.Text text) {
      return Exprs.text(text.value());
    } else if (node instanceof ParsedExpr.Truth truth) {
      return truth.value() ? Exprs.TRUE : Exprs.FALSE;
    } else if (node instanceof ParsedExpr.ListOf list) {
      return listOf(scope, list);
    } else if (node instanceof ParsedExpr.Call call) {
      return Calls.check(scope, call);
    } else if (node instanceof ParsedExpr.MethodCall call) {
      return Calls.qualified(scope, call);
    } else if (node instanceof ParsedExpr.Index index) {
      return Maps.index(scope, index);
    } else if (node instanceof ParsedExpr.Unary unary) {
      return unary.operator().equals("!")
          ? Exprs.lift(sound(condition(scope, unary.operand())), Exprs::not)
          : Arithmetic.negate(scope, unary);
    } else if (node instanceof ParsedExpr.Binary binary) {
      return binary(scope, binary);
    } else if (node instanceof ParsedExpr.Conditional conditional) {
      return Choices.conditional(scope, conditional);
    } else if (node instanceof ParsedExpr.Match match) {
      return Matches.check(scope, match);
    }
    return Exprs.absent(Type.Special.NOTHING);
  }

  private static Expr binary(Scope scope, ParsedExpr.Binary node) {
    return switch (node.operator().text()) {
      case "&&", "||" -> Choices.logical(scope, node);
      case "??" -> Choices.orElse(scope, node);
      case "==", "!=" -> Comparisons.equality(scope, node);
      case "<", "<=", ">", ">=" -> Comparisons.order(scope, node);
      case "in" -> Comparisons.membership(scope, node);
      default -> Arithmetic.binary(scope, node);
    };
  }

  private static Expr listOf(Scope scope, ParsedExpr.ListOf node) {
    List<Expr> elements =
        sound(node.elements().stream().map(element -> check(scope, element)).toList());
    List<Expr> alike =
        Operands.unify(
            scope,
            elements,
            node.elements().stream().map(ParsedExpr::span).toList(),
            "the elements of a list");
    return new Expr.ListOf(
        new Type.ListType(alike.isEmpty() ? Type.Special.NOTHING : alike.get(0).type()), alike);
  }
}
