package dev.tenon.processor.check.expr;

import static dev.tenon.processor.check.expr.Arguments.lifted;

import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.TimePatterns;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Functions of dates and times. An {@code Instant} is seen in UTC. */
final class TimeFunctions {
  private static final List<String> UNITS =
      List.of("year", "quarter", "month", "week", "day", "hour", "minute", "second");

  private TimeFunctions() {}

  static Expr lower(Arguments in) {
    return switch (in.function()) {
      case YEAR, MONTH, DAY, DAY_OF_WEEK, QUARTER, ISO_WEEK ->
          in.apply(Scalar.INT, inUtc(date(in, 0, in.get(0))));
      case HOUR, MINUTE, SECOND -> in.apply(Scalar.INT, inUtc(time(in, 0, in.get(0))));
      case PLUS_DAYS, PLUS_MONTHS, PLUS_YEARS -> plus(in, date(in, 0, in.get(0)));
      case PLUS_HOURS, PLUS_MINUTES, PLUS_SECONDS -> plus(in, time(in, 0, in.get(0)));
      case DAYS_BETWEEN, MONTHS_BETWEEN, YEARS_BETWEEN -> between(in);
      case SECONDS_BETWEEN ->
          in.apply(Scalar.LONG, time(in, 0, in.alike().get(0)), time(in, 1, in.alike().get(1)));
      case TRUNCATE -> truncate(in);
      case FORMAT_DATE -> format(in);
      default -> throw in.notLowered();
    };
  }

  private static Expr time(Arguments in, int index, Expr value) {
    Expr time =
        Literals.suits(value, Scalar.DATE_TIME)
            ? Operands.as(in.scope(), value, Scalar.DATE_TIME, in.span(index))
            : value;
    in.require(
        index,
        isTemporal(time.type().required()) && time.type().required() != Scalar.DATE,
        "a time of day");
    return time;
  }

  private static Expr truncate(Arguments in) {
    if (in.type(0).isText() && isTemporal(in.type(1))) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          in.call().span(),
          "`truncate` takes the time first, and then the unit",
          Advice.meant(
              in.call().span(),
              "truncate("
                  + in.span(1).text()
                  + ", "
                  + in.span(0).text().toLowerCase(Locale.ROOT)
                  + ")"));
    } else if (in.type(0).isNumber() || (in.type(0).isText() && in.type(1).isNumber())) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          in.span(0),
          "`truncate` is for dates and times, and `" + in.span(0).text() + "` is " + in.type(0),
          in.type(0).isNumber()
              ? "for a number there are round(x, digits), floor(x) and ceil(x)"
              : "for the start of a text, write substring(s, 0, n)");
    }
    Expr time = in.type(0) == Scalar.TIME ? in.get(0) : date(in, 0, in.get(0));
    List<String> units =
        in.type(0) == Scalar.TIME ? UNITS.subList(UNITS.indexOf("hour"), UNITS.size()) : UNITS;
    String unit = in.literal(1);
    if (unit == null || !units.contains(unit)) {
      String all =
          "the units are "
              + units.stream().map(each -> '"' + each + '"').collect(Collectors.joining(", "));
      Optional<String> near = Optional.ofNullable(unit).flatMap(typed -> NearMiss.of(typed, units));
      throw new Mistake(
          Code.BAD_LITERAL,
          in.span(1),
          unit == null
              ? "the unit must be a literal"
              : in.span(1).text() + " is no unit of " + time.type().required(),
          near.map(each -> Advice.meant(in.span(1), '"' + each + '"')).orElse(new Advice(all)));
    }
    return in.apply(time.type().required(), time, in.text(1));
  }

  private static Expr between(Arguments in) {
    List<Expr> ends = in.alike();
    return in.apply(Scalar.INT, inUtc(date(in, 0, ends.get(0))), inUtc(date(in, 1, ends.get(1))));
  }

  private static Expr plus(Arguments in, Expr start) {
    return in.apply(start.type().required(), start, in.whole(1));
  }

  private static Expr format(Arguments in) {
    Expr time = in.type(0) == Scalar.TIME ? in.get(0) : date(in, 0, in.get(0));
    Scalar type = (Scalar) time.type().required();
    return in.apply(
        Scalar.STRING, time, formatter(in, pattern -> TimePatterns.fault(pattern, type)));
  }

  /** The formatter for the second argument. A literal is checked now, and compiled once. */
  static Expr formatter(Arguments in, Function<String, Optional<String>> fault) {
    Type type = Type.Opaque.of("java.time.format.DateTimeFormatter");
    Expr formatter =
        in.size() > 2
            ? lifted(Conversion.TIME_FORMAT, type, in.text(1), language(in))
            : lifted(Conversion.TIME_FORMAT, type, in.text(1));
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

  private static Expr language(Arguments in) {
    String tag = in.literal(2);
    if (tag == null
        || !List.of(Locale.getISOLanguages()).contains(Locale.forLanguageTag(tag).getLanguage())) {
      throw new Mistake(
          Code.BAD_LITERAL,
          in.span(2),
          in.span(2).text() + " is not the tag of a language in quotes",
          "write one such as \"de\" or \"pt-BR\"");
    }
    return in.text(2);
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
