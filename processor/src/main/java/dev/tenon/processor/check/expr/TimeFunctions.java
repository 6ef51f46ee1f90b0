package dev.tenon.processor.check.expr;

import static dev.tenon.processor.check.expr.Arguments.lifted;

import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.TimePatterns;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Functions of dates and times. An {@code Instant} is seen in UTC. */
final class TimeFunctions {
  private TimeFunctions() {}

  static Expr lower(Arguments in) {
    return switch (in.function()) {
      case YEAR, MONTH, DAY, DAY_OF_WEEK -> in.apply(Scalar.INT, inUtc(date(in, 0, in.get(0))));
      case HOUR, MINUTE -> timePart(in);
      case PLUS_DAYS -> plusDays(in);
      case DAYS_BETWEEN, YEARS_BETWEEN -> between(in);
      case FORMAT_DATE -> format(in);
      default -> throw in.notLowered();
    };
  }

  private static Expr timePart(Arguments in) {
    in.require(0, isTemporal(in.type(0)) && in.type(0) != Scalar.DATE, "a time of day");
    return in.apply(Scalar.INT, inUtc(in.get(0)));
  }

  private static Expr between(Arguments in) {
    List<Expr> ends = in.alike();
    return in.apply(Scalar.INT, inUtc(date(in, 0, ends.get(0))), inUtc(date(in, 1, ends.get(1))));
  }

  private static Expr plusDays(Arguments in) {
    Expr date = date(in, 0, in.get(0));
    return in.apply(date.type().required(), date, in.whole(1));
  }

  private static Expr format(Arguments in) {
    Expr time = in.type(0) == Scalar.TIME ? in.get(0) : date(in, 0, in.get(0));
    Scalar type = (Scalar) time.type().required();
    return in.apply(
        Scalar.STRING, time, formatter(in, pattern -> TimePatterns.fault(pattern, type)));
  }

  /** The formatter for the second argument. A literal is checked now, and compiled once. */
  static Expr formatter(Arguments in, Function<String, Optional<String>> fault) {
    Expr formatter =
        lifted(
            Conversion.TIME_FORMAT,
            Type.Opaque.of("java.time.format.DateTimeFormatter"),
            in.text(1));
    String pattern = in.literal(1);
    if (pattern == null) {
      return formatter;
    }
    Optional<String> wrong = fault.apply(pattern);
    if (wrong.isPresent()) {
      throw new Mistake(
          Code.BAD_LITERAL,
          in.span(1),
          "this " + wrong.get(),
          "patterns are DateTimeFormatter's, such as \"dd.MM.yyyy\"; MM is the month, and mm the minute");
    }
    return new Expr.Constant("format", formatter);
  }

  static boolean isTemporal(Type type) {
    return type instanceof Scalar scalar && scalar.isTemporal();
  }

  private static Expr date(Arguments in, int index, Expr value) {
    Expr date =
        Literals.suits(value, Scalar.DATE)
            ? Operands.as(in.scope(), value, Scalar.DATE, in.span(index))
            : value;
    in.require(
        index,
        isTemporal(date.type().required()) && date.type().required() != Scalar.TIME,
        "a date");
    return date;
  }

  static Expr inUtc(Expr time) {
    return time.type().required() == Scalar.INSTANT
        ? lifted(Conversion.IN_UTC, Scalar.OFFSET_DATE_TIME, time)
        : time;
  }
}
