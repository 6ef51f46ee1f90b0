package dev.tenon.processor.check.expr;

import static dev.tenon.processor.check.expr.Arguments.failing;
import static dev.tenon.processor.check.expr.Arguments.lifted;

import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.check.bind.LosslessConversions;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.TimePatterns;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Conversions. One that fails, or would lose digits, makes the row bad. */
final class CastFunctions {
  static final String FROM_TEXT = "fromText";

  private CastFunctions() {}

  static List<Builtin> all() {
    return List.of(
        new Builtin("toText(x)", CastFunctions::toText),
        new Builtin(
            FROM_TEXT + "(s)",
            in -> Exprs.lift(in.text(0), text -> Exprs.retyped(text, new Type.Unparsed()))),
        new Builtin("toInt(x)", in -> toNumber(in, Scalar.INT)),
        new Builtin("toLong(x)", in -> toNumber(in, Scalar.LONG)),
        new Builtin("toDouble(x)", in -> toNumber(in, Scalar.DOUBLE)),
        new Builtin("toDecimal(x)", in -> toNumber(in, Scalar.DECIMAL)),
        new Builtin("toBoolean(x)", CastFunctions::toBoolean),
        new Builtin("toDate(s[, pattern])", CastFunctions::toDate),
        new Builtin("nullIf(x, value)", CastFunctions::nullIf));
  }

  private static Expr toText(Arguments in) {
    Type type = in.type(0);
    in.require(
        0,
        type instanceof Scalar || type.isText() || LosslessConversions.hasText(type),
        "a single value");
    if (type instanceof Type.Opaque opaque && opaque.is("java.util.Locale")) {
      return lifted(Scalar.STRING, "$0.toLanguageTag()", in.get(0));
    }
    return type.isText() ? in.text(0) : lifted(Scalar.STRING, "$[Casts].toText($0)", in.get(0));
  }

  private static Expr toNumber(Arguments in, Scalar target) {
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
    if (target != Scalar.DECIMAL && (type.isText() || type == Scalar.BIG_INTEGER)) {
      return convert(in, convert(in, value, Scalar.DECIMAL), target);
    }
    Expr source =
        target == Scalar.INT && type != Scalar.LONG ? convert(in, value, Scalar.LONG) : value;
    return Exprs.failing(
        target,
        "$[Casts]."
            + Map.of(Scalar.INT, "toInt", Scalar.LONG, "toLong", Scalar.DOUBLE, "toDouble")
                .getOrDefault(target, "toDecimal")
            + "($0)",
        source);
  }

  private static Expr toBoolean(Arguments in) {
    Type type = in.type(0);
    if (type == Scalar.BOOLEAN) {
      return in.get(0);
    }
    in.require(
        0, type.isText() || type == Scalar.CHAR || type.fitsLong(), "text or a whole number");
    return failing(
        Scalar.BOOLEAN, "$[Casts].toBoolean($0)", type.fitsLong() ? in.get(0) : in.text(0));
  }

  private static Expr toDate(Arguments in) {
    Type type = in.type(0);
    if (in.size() == 2) {
      Expr formatter =
          TimeFunctions.formatter(
              in,
              pattern ->
                  TimePatterns.readsDates(pattern)
                      ? Optional.empty()
                      : Optional.of("pattern does not give a year, a month and a day"));
      return failing(Scalar.DATE, "$[Casts].toDate($*)", in.text(0), formatter, in.text(1));
    }
    if (TimeFunctions.isTemporal(type) && type != Scalar.TIME) {
      return type == Scalar.DATE
          ? in.get(0)
          : lifted(Scalar.DATE, "$0.toLocalDate()", TimeFunctions.inUtc(in.get(0)));
    }
    return failing(Scalar.DATE, "$[Casts].toDate($0)", in.text(0));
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
