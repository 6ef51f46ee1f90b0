package dev.tenon.processor.check.expr;

import static dev.tenon.processor.check.expr.Arguments.lifted;
import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.check.bind.LosslessConversions;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.TimePatterns;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Conversions. One that fails, or would lose digits, makes the row bad. */
final class CastFunctions {
  private static final Map<Scalar, FunctionKind> TO_NUMBER =
      Map.of(
          Scalar.INT,
          FunctionKind.TO_INT,
          Scalar.LONG,
          FunctionKind.TO_LONG,
          Scalar.DOUBLE,
          FunctionKind.TO_DOUBLE,
          Scalar.DECIMAL,
          FunctionKind.TO_DECIMAL);

  private CastFunctions() {}

  static Expr lower(Arguments in) {
    return switch (in.function()) {
      case TO_TEXT -> toText(in);
      case FROM_TEXT -> Exprs.lift(in.text(0), text -> Exprs.retyped(text, new Type.Unparsed()));
      case TO_INT -> toNumber(in, Scalar.INT);
      case TO_LONG -> toNumber(in, Scalar.LONG);
      case TO_DOUBLE -> toNumber(in, Scalar.DOUBLE);
      case TO_DECIMAL -> toNumber(in, Scalar.DECIMAL);
      case TO_BOOLEAN -> toBoolean(in);
      case TO_DATE -> toDate(in);
      case NULL_IF -> nullIf(in);
      default -> throw in.notLowered();
    };
  }

  private static Expr toText(Arguments in) {
    Type type = in.type(0);
    in.require(
        0,
        type instanceof Scalar || type.isText() || LosslessConversions.hasText(type),
        "a single value");
    return type.isText() ? in.text(0) : in.apply(Scalar.STRING, in.get(0));
  }

  /** The decimal mark and the unit of a text, which are made into one constant. */
  private static Expr numberForm(Arguments in) {
    List<Expr> marks = new ArrayList<>();
    for (int i = 1; i < in.size(); i++) {
      String mark = in.type(i).isText() ? in.literal(i) : null;
      if (mark == null || !mark.matches("[.,%]|[^-+0-9()%\\s][^-+0-9()%]*")) {
        throw new Mistake(
            Code.BAD_LITERAL,
            in.span(i),
            in.span(i).text() + " is not a decimal mark or a unit in quotes",
            "write \".\", \",\", \"%\" or a currency such as \"EUR\"; to limit the digits, use round");
      }
      marks.add(Exprs.text(mark));
    }
    return new Expr.Constant(
        "numberForm", Conversion.NUMBER_FORM.of(Type.Opaque.of("dev.tenon.spi.NumberForm"), marks));
  }

  private static Expr toNumber(Arguments in, Scalar target) {
    if (in.size() > 1) {
      Expr form = numberForm(in);
      return Exprs.lift(
          in.text(0),
          text ->
              convert(in, Exprs.call(FunctionKind.TO_DECIMAL, Scalar.DECIMAL, text, form), target));
    }
    Type type = in.type(0);
    in.require(
        0,
        type.isNumber() || type.isText() || type == Scalar.CHAR || type == Scalar.BOOLEAN,
        "a number, text or a boolean");
    Expr value = type == Scalar.CHAR ? in.text(0) : in.get(0);
    if (target == Scalar.DECIMAL && Literals.suits(value, target)) {
      return in.as(0, target);
    }
    return Exprs.lift(value, known -> convert(in, known, target));
  }

  private static Expr convert(Arguments in, Expr value, Scalar target) {
    Type type = value.type();
    if (type == Scalar.BOOLEAN) {
      return Exprs.retyped(
          Exprs.choose(value, Exprs.number(target, 1), Exprs.number(target, 0)), target);
    }
    if (type == target || (type.isNumber() && CommonType.widens(type, target))) {
      // No longer a literal, which would take whatever type stood beside it.
      Expr wider = Operands.as(in.scope(), value, target, in.span(0));
      return Literals.choices(wider) == null ? wider : Exprs.retyped(wider, target);
    }
    if (target != Scalar.DECIMAL && type == Scalar.BIG_INTEGER) {
      return convert(in, convert(in, value, Scalar.DECIMAL), target);
    }
    Expr source =
        target == Scalar.INT && type != Scalar.LONG ? convert(in, value, Scalar.LONG) : value;
    return Exprs.call(requireNonNull(TO_NUMBER.get(target)), target, source);
  }

  private static Expr toBoolean(Arguments in) {
    Type type = in.type(0);
    if (type == Scalar.BOOLEAN) {
      return in.get(0);
    }
    in.require(
        0, type.isText() || type == Scalar.CHAR || type.fitsLong(), "text or a whole number");
    return in.apply(Scalar.BOOLEAN, type.fitsLong() ? in.get(0) : in.text(0));
  }

  private static Expr toDate(Arguments in) {
    Type type = in.type(0);
    if (in.size() > 1) {
      Expr formatter =
          TimeFunctions.formatter(
              in,
              pattern ->
                  TimePatterns.reads(pattern, LocalDate::from)
                      ? Optional.empty()
                      : Optional.of("pattern does not give a year, a month and a day"));
      return in.apply(Scalar.DATE, in.text(0), formatter, in.text(1));
    }
    if (TimeFunctions.isTemporal(type) && type != Scalar.TIME) {
      return type == Scalar.DATE
          ? in.get(0)
          : lifted(Conversion.DATE_OF, Scalar.DATE, TimeFunctions.inUtc(in.get(0)));
    }
    return in.apply(Scalar.DATE, in.text(0));
  }

  private static Expr nullIf(Arguments in) {
    return Exprs.bind(
        in.get(0),
        known -> {
          Expr equal = Comparisons.equal(in.scope(), known, in.get(1), in.span(0), in.span(1));
          return Exprs.choose(equal, Exprs.absent(known.type()), Exprs.some(known));
        });
  }
}
