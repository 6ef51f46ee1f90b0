package dev.tenon.processor.check.expr;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.check.bind.Mismatch;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Brings the operands of an operator, or the branches of a choice, to one type. */
public final class Operands {
  private Operands() {}

  /** The value as a required type, or as its optional form if the value may be absent. */
  public static Expr as(Scope scope, Expr value, Type required, Span span) {
    return exactly(scope, value, value.type().isOptional() ? required.optional() : required, span);
  }

  public static Expr exactly(Scope scope, Expr value, Type type, Span span) {
    List<Mismatch> mismatches = new ArrayList<>();
    Expr converted = scope.context().library().conversions().plain(value, type, mismatches);
    if (mismatches.isEmpty()) {
      return converted;
    }
    Mismatch first = mismatches.get(0);
    throw first.code() == Code.UNKNOWN_CONSTANT || first.code() == Code.BAD_LITERAL
        ? new Mistake(first.at(span).withMend(toConstant(value, type, span)))
        : new Mistake(
            Code.TYPE_MISMATCH,
            span,
            "`" + span.text() + "` is " + value.type() + ", but " + type + " is needed here",
            mend(value.type(), type));
  }

  private static @Nullable Mend toConstant(Expr value, Type type, Span span) {
    List<String> constants = Literals.constantsOf(type.required());
    return constants != null
            && value instanceof Expr.Literal literal
            && literal.value() instanceof String typed
        ? NearMiss.of(typed, constants)
            .map(name -> Mend.replace(span, '"' + name + '"'))
            .orElse(null)
        : null;
  }

  /**
   * The values in their common type.
   *
   * @param what how a message names them all
   */
  public static List<Expr> unify(Scope scope, List<Expr> values, List<Span> spans, String what) {
    Type type = CommonType.of(values);
    if (type == null) {
      int odd = 1;
      while (CommonType.of(values.subList(0, odd + 1)) != null) {
        odd++;
      }
      Type sofar = requireNonNull(CommonType.of(values.subList(0, odd)));
      Type found = values.get(odd).type();
      throw new Mistake(
          Code.TYPE_MISMATCH,
          spans.get(odd),
          what
              + " must be of one type, but `"
              + spans.get(odd).text()
              + "` is "
              + found
              + " and what comes before is "
              + sofar,
          mend(found, sofar));
    }
    return IntStream.range(0, values.size())
        .mapToObj(i -> exactly(scope, values.get(i), type, spans.get(i)))
        .toList();
  }

  /**
   * Text that can only be one of some literals keeps that knowledge, so that it can become an enum.
   */
  static Expr closed(Expr choice) {
    List<Expr.Literal> literals =
        choice.type().required() == Scalar.STRING ? Literals.choices(choice) : null;
    if (literals == null || literals.isEmpty() || choice instanceof Expr.Literal) {
      return choice;
    }
    Type type =
        new Type.OneOf(
            literals.stream().map(literal -> String.valueOf(literal.value())).distinct().toList(),
            false);
    return Exprs.retyped(choice, choice.type().isOptional() ? type.optional() : type);
  }

  static String describe(ParsedExpr node, Expr value) {
    return "`" + node.span().text() + "` is " + value.type();
  }

  /** How to make two types meet. */
  public static String mend(Type first, Type second) {
    Type a = first.required();
    Type b = second.required();
    if (a.isCollection() != b.isCollection()) {
      return "a path through a list is a list: take an aggregate of it, such as sum(...), or use `within` or `explode`";
    }
    if (a.isNumber() && b.isNumber()) {
      return a.isPrimitive() && b.isPrimitive()
          ? "convert it with toInt or toLong"
          : "exact and floating-point numbers do not mix: convert one with toDecimal or toDouble, before any arithmetic on it";
    }
    if (a.isText() != b.isText()) {
      Type other = a.isText() ? b : a;
      return other.isNumber()
          ? "convert one side, with toText, toInt, toDouble or toDecimal"
          : "convert one side, for instance with toText";
    }
    if (TimeFunctions.isTemporal(a) && TimeFunctions.isTemporal(b)) {
      return "convert one side: inZone(instant, zone) gives a local time, atZone(localTime, zone) an instant, and toDate(t) a date";
    }
    return "convert one side, in a Java method if no function does it";
  }
}
