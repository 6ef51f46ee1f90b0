package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.fold.Aggregates;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arguments of a built-in function or an aggregate. Each is as optional as it was given. */
public record Arguments(Scope scope, ParsedExpr.Call call, String usage, List<Expr> values) {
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
        ? Exprs.lift(whole, known -> Exprs.failing(Scalar.INT, "$[Numbers].fit($0)", known))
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
    Type type = type(index);
    String mend = "the form is: " + usage;
    String function = call.name().text();
    String argument = span(index).text();
    if (function.equals("length") && type.isCollection()) {
      mend = NearMiss.ask("size(" + argument + ")");
    } else if (function.equals("size") && type.isText()) {
      mend = NearMiss.ask("length(" + argument + ")");
    } else if (function.equals("contains") && index == 0 && type.isCollection()) {
      mend = NearMiss.ask(span(1).text() + " in " + argument);
    } else if (wanted.equals("a date") && type.isText()) {
      mend = "convert it: toDate(" + argument + ")";
    } else if (type instanceof Struct struct && !struct.fields().isEmpty()) {
      mend = "name one of its fields, such as " + argument + "." + struct.names().get(0);
    } else if (type.isCollection() && !wanted.contains("list")) {
      boolean aggregate = Aggregates.names().contains(function);
      mend =
          aggregate
              ? "take an aggregate of each row's list first, as in sum(sum(...)), or `explode` the list"
              : Operands.mend(type, Scalar.INT);
    } else if (wanted.equals("text") && (type instanceof Scalar || type instanceof Type.EnumType)) {
      mend = "convert it: toText(" + argument + ")";
    } else if (wanted.endsWith("number") && (type.isText() || type.isNumber())) {
      mend =
          "convert it: "
              + (wanted.contains("whole") ? "toInt" : "toDecimal")
              + "("
              + argument
              + ")";
    }
    throw new Mistake(
        Code.TYPE_MISMATCH,
        span(index),
        Operands.describe(call.arguments().get(index), get(index))
            + ", but `"
            + call.name()
            + "` needs "
            + wanted,
        mend);
  }

  /** A piece of Java on the values, which is absent if any of them is. */
  static Expr lifted(Type type, String template, Expr... values) {
    return Exprs.lift(List.of(values), known -> new Expr.Op(type, template, known, false));
  }

  /** The same, for one that can make the row bad. */
  static Expr failing(Type type, String template, Expr... values) {
    return Exprs.lift(List.of(values), known -> new Expr.Op(type, template, known, true));
  }
}
