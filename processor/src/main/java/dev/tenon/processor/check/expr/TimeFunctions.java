package dev.tenon.processor.check.expr;

import static dev.tenon.processor.check.expr.Arguments.failing;
import static dev.tenon.processor.check.expr.Arguments.lifted;

import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.TimePatterns;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Functions of dates and times. An {@code Instant} is seen in UTC. */
final class TimeFunctions {
  private TimeFunctions() {}

  static List<Builtin> all() {
    return List.of(
        datePart("year", "$0.getYear()"),
        datePart("month", "$0.getMonthValue()"),
        datePart("day", "$0.getDayOfMonth()"),
        datePart("dayOfWeek", "$0.getDayOfWeek().getValue()"),
        timePart("hour", "$0.getHour()"),
        timePart("minute", "$0.getMinute()"),
        new Builtin("plusDays(d, n)", TimeFunctions::plusDays),
        between("daysBetween", "DAYS"),
        between("yearsBetween", "YEARS"),
        new Builtin("formatDate(d, pattern)", TimeFunctions::format));
  }

  private static Builtin datePart(String name, String template) {
    return new Builtin(
        name + "(d)", in -> lifted(Scalar.INT, template, inUtc(date(in, 0, in.get(0)))));
  }

  private static Builtin timePart(String name, String template) {
    return new Builtin(
        name + "(t)",
        in -> {
          in.require(0, isTemporal(in.type(0)) && in.type(0) != Scalar.DATE, "a time of day");
          return lifted(Scalar.INT, template, inUtc(in.get(0)));
        });
  }

  private static Builtin between(String name, String unit) {
    return new Builtin(
        name + "(from, to)",
        in -> {
          List<Expr> ends = in.alike();
          return failing(
              Scalar.INT,
              "$[Numbers].fit($[java.time.temporal.ChronoUnit]." + unit + ".between($*))",
              inUtc(date(in, 0, ends.get(0))),
              inUtc(date(in, 1, ends.get(1))));
        });
  }

  private static Expr plusDays(Arguments in) {
    Expr date = date(in, 0, in.get(0));
    Type type = date.type().required();
    return failing(
        type,
        type == Scalar.INSTANT
            ? "$0.plus($1, $[java.time.temporal.ChronoUnit].DAYS)"
            : "$0.plusDays($1)",
        date,
        in.whole(1));
  }

  private static Expr format(Arguments in) {
    Expr time = in.type(0) == Scalar.TIME ? in.get(0) : date(in, 0, in.get(0));
    Scalar type = (Scalar) time.type().required();
    Expr formatter = formatter(in, pattern -> TimePatterns.fault(pattern, type));
    return failing(
        Scalar.STRING,
        type == Scalar.INSTANT
            ? "$0.atZone($[java.time.ZoneOffset].UTC).format($1)"
            : "$0.format($1)",
        time,
        formatter);
  }

  /** The formatter for the second argument. A literal is checked now, and compiled once. */
  static Expr formatter(Arguments in, Function<String, Optional<String>> fault) {
    Expr formatter =
        failing(
            Type.Opaque.of("java.time.format.DateTimeFormatter"),
            "$[Casts].timeFormat($0)",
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
        ? failing(Scalar.OFFSET_DATE_TIME, "$0.atOffset($[java.time.ZoneOffset].UTC)", time)
        : time;
  }
}
