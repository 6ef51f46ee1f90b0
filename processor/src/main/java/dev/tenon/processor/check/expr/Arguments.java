package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.FunctionCall;
import dev.tenon.processor.typed.Operation;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arguments of a built-in function or an aggregate. Each is as optional as it was given. */
public record Arguments(
    Scope scope, ParsedExpr.Call call, FunctionKind function, List<Expr> values) {
  static String count(int arguments) {
    return arguments + (arguments == 1 ? " argument" : " arguments");
  }

  public int size() {
    return values.size();
  }

  public Expr get(int index) {
    return values.get(index);
  }

  /** An argument's type when it is present. */
  public Type type(int index) {
    return get(index).type().required();
  }

  public Span span(int index) {
    return call.arguments().get(index).span();
  }

  public Expr as(int index, Type type) {
    return Operands.as(scope, get(index), type, span(index));
  }

  public Expr text(int index) {
    require(index, type(index).isText() || type(index) == Scalar.CHAR, "text");
    return as(index, Scalar.STRING);
  }

  public Expr number(int index) {
    require(index, type(index).isNumber(), "a number");
    return get(index);
  }

  public Expr whole(int index) {
    require(index, type(index).fitsLong(), "a whole number");
    return as(index, Scalar.LONG);
  }

  /** A position or a size. A {@code long} will do, as counts are, while it fits. */
  public Expr integer(int index) {
    Expr whole = whole(index);
    return type(index) == Scalar.LONG
        ? Exprs.lift(whole, known -> Conversion.FIT_INT.of(Scalar.INT, known))
        : as(index, Scalar.INT);
  }

  /** A list; a set is one in its own order. */
  Expr list(int index) {
    require(index, type(index).isCollection(), "a list");
    return type(index) instanceof Type.SetType
        ? Exprs.lift(get(index), set -> Exprs.each(set, element -> element))
        : get(index);
  }

  /** The text of an argument that is a literal, or else null. */
  @Nullable String literal(int index) {
    return text(index) instanceof Expr.Literal literal && literal.value() instanceof String text
        ? text
        : null;
  }

  /** All the arguments in their common type. */
  List<Expr> alike() {
    List<Span> spans = call.arguments().stream().map(ParsedExpr::span).toList();
    Type common =
        Operands.unify(scope, values, spans, "the arguments of `" + call.name() + "`")
            .get(0)
            .type()
            .required();
    return IntStream.range(0, size()).mapToObj(i -> as(i, common)).toList();
  }

  public void require(int index, boolean fits, String wanted) {
    if (fits) {
      return;
    }
    throw new Mistake(
        Code.TYPE_MISMATCH,
        span(index),
        Operands.describe(call.arguments().get(index), get(index))
            + ", but `"
            + call.name()
            + "` needs "
            + wanted,
        advice(index, wanted));
  }

  private Advice advice(int index, String wanted) {
    Type type = type(index);
    String argument = span(index).text();
    if (function == FunctionKind.LENGTH && type.isCollection()) {
      return Advice.meant(call.span(), "size(" + argument + ")");
    } else if (function == FunctionKind.SIZE && type.isText()) {
      return Advice.meant(call.span(), "length(" + argument + ")");
    } else if (function == FunctionKind.AT && type instanceof Type.MapType) {
      return Advice.meant(call.span(), argument + "[" + span(1).text() + "]");
    } else if (function == FunctionKind.CONTAINS
        && index == 0
        && (type.isCollection() || type instanceof Type.MapType)) {
      return Advice.meant(call.span(), span(1).text() + " in " + argument);
    } else if (wanted.equals("a date")
        && (type.isText() || (function == FunctionKind.RANGE && TimeFunctions.isTemporal(type)))) {
      return convert("toDate", index);
    } else if (wanted.equals("a time of day") && (type.isText() || type == Scalar.DATE)) {
      return convert("toDateTime", index);
    } else if (wanted.equals("an Instant") && type.isText()) {
      return convert("toInstant", index);
    } else if (type.fitsLong()
        && (function.group() == FunctionKind.Group.INSTANT
            || (function.group() == FunctionKind.Group.TIME && index == 0)
            || (function == FunctionKind.TO_DATE && index == 0))) {
      return new Advice(
          "if it counts from 1970, fromEpochSeconds("
              + argument
              + ") or fromEpochMillis("
              + argument
              + ") is an Instant");
    } else if (type instanceof Struct struct && !struct.fields().isEmpty()) {
      return new Advice(
          "name one of its fields, such as " + argument + "." + struct.names().get(0));
    } else if (type.isCollection() && !wanted.contains("list")) {
      return new Advice(
          function.group() == FunctionKind.Group.AGGREGATE
              ? "take an aggregate of each row's list first, as in sum(sum(...)), or `explode` the list"
              : Operands.mend(type, Scalar.INT));
    } else if (wanted.equals("text") && (type instanceof Scalar || type instanceof Type.EnumType)) {
      return convert("toText", index);
    } else if (wanted.endsWith("number") && (type.isText() || type.isNumber())) {
      return convert(wanted.contains("whole") ? "toInt" : "toDecimal", index);
    }
    return new Advice("the form is: " + function.usage());
  }

  private Advice convert(String conversion, int index) {
    return new Advice(
        "convert it: " + conversion + "(" + span(index).text() + ")",
        Mend.call(conversion, span(index)));
  }

  /** The function itself on these values, which is absent if any of them is. */
  Expr apply(Type type, Expr... operands) {
    return lifted(new FunctionCall(function), type, operands);
  }

  /** The same for any other operation. */
  static Expr lifted(Operation operation, Type type, Expr... operands) {
    return Exprs.lift(List.of(operands), known -> operation.of(type, known));
  }

  /** That the table of functions has one which the class for its group does not know. */
  public IllegalStateException notLowered() {
    return new IllegalStateException("nothing lowers " + function.word());
  }
}
