package dev.tenon.processor.proof.oracle;

import dev.tenon.processor.proof.oracle.Term.Level;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The functions on single values, each with its meaning. */
final class Builtins {
  /** A kind, with the class that holds its values. */
  private record Of<T>(Kind kind) {
    @SuppressWarnings("unchecked")
    T cast(Object value) {
      return (T) value;
    }
  }

  private record Builtin(
      String template,
      Type result,
      List<Kind> parameters,
      Function<List<Object>, Object> meaning) {}

  private static final Of<Boolean> BOOLEAN = new Of<>(Kind.BOOLEAN);
  private static final Of<Integer> INT = new Of<>(Kind.INT);
  private static final Of<Long> LONG = new Of<>(Kind.LONG);
  private static final Of<Double> DOUBLE = new Of<>(Kind.DOUBLE);
  private static final Of<BigDecimal> DECIMAL = new Of<>(Kind.DECIMAL);
  private static final Of<String> TEXT = new Of<>(Kind.STRING);
  private static final Of<LocalDate> DATE = new Of<>(Kind.DATE);
  private static final Of<LocalDateTime> DATE_TIME = new Of<>(Kind.DATE_TIME);
  private static final List<Builtin> ALL = new ArrayList<>();

  static {
    text();
    numbers();
    time();
    conversions();
    define("initial(%s)", TEXT, TEXT, Functions::initial);
    defineOptional("half(%s)", INT, INT, n -> Functions.half(n).orElse(null));
  }

  private Builtins() {}

  static Term call(Terms terms, Kind result) {
    if (result == Kind.LONG && terms.dice().oneIn(8)) {
      Term argument = terms.of(Kind.LONG);
      return Term.of(
          "orZero(" + argument + ")",
          Level.ATOM,
          result.type(),
          scope -> Functions.orZero(Optional.ofNullable((Long) argument.value(scope))),
          List.of(argument));
    }
    Builtin builtin =
        terms.dice().pick(ALL.stream().filter(each -> each.result.kind() == result).toList());
    return Term.call(
        builtin.template,
        builtin.result,
        builtin.parameters.stream().map(terms::of).toList(),
        builtin.meaning);
  }

  private static void text() {
    define("upper(%s)", TEXT, TEXT, s -> s.toUpperCase(Locale.ROOT));
    define("lower(%s)", TEXT, TEXT, s -> s.toLowerCase(Locale.ROOT));
    define("trim(%s)", TEXT, TEXT, String::trim);
    define("length(%s)", INT, TEXT, String::length);
    define("substring(%s, %s)", TEXT, TEXT, INT, String::substring);
    define("substring(%s, 0, %s)", TEXT, TEXT, INT, (s, to) -> s.substring(0, to));
    define("replace(%s, 'a', %s)", TEXT, TEXT, TEXT, (s, with) -> s.replace("a", with));
    define("contains(%s, %s)", BOOLEAN, TEXT, TEXT, String::contains);
    define("startsWith(%s, %s)", BOOLEAN, TEXT, TEXT, String::startsWith);
    define("endsWith(%s, %s)", BOOLEAN, TEXT, TEXT, String::endsWith);
    define("padLeft(%s, 3, '0')", TEXT, TEXT, s -> "0".repeat(Math.max(0, 3 - s.length())) + s);
    define("padRight(%s, 2, '.')", TEXT, TEXT, s -> s + ".".repeat(Math.max(0, 2 - s.length())));
    define("matches(%s, '[a-z]+')", BOOLEAN, TEXT, s -> s.matches("[a-z]+"));
    define("replaceAll(%s, '(\\d)', '<$1>')", TEXT, TEXT, s -> s.replaceAll("(\\d)", "<$1>"));
    defineOptional("extract(%s, 'a(.)?')", TEXT, TEXT, s -> firstMatch("a(.)?", 1, s));
    defineOptional("extract(%s, '\\w+')", TEXT, TEXT, s -> firstMatch("\\w+", 0, s));
  }

  private static void numbers() {
    define("abs(%s)", INT, INT, Math::absExact);
    define("abs(%s)", LONG, LONG, Math::absExact);
    define("abs(%s)", DOUBLE, DOUBLE, Math::abs);
    define("abs(%s)", DECIMAL, DECIMAL, BigDecimal::abs);
    define("floor(%s)", DOUBLE, DOUBLE, Math::floor);
    define("ceil(%s)", DOUBLE, DOUBLE, Math::ceil);
    define("ceil(%s)", INT, INT, n -> n);
    define("floor(%s)", DECIMAL, DECIMAL, d -> d.setScale(0, RoundingMode.FLOOR));
    define("ceil(%s)", DECIMAL, DECIMAL, d -> d.setScale(0, RoundingMode.CEILING));
    define("round(%s)", DOUBLE, DOUBLE, d -> round(d, 0));
    define("round(%s, 1)", DOUBLE, DOUBLE, d -> round(d, 1));
    define("round(%s)", DECIMAL, DECIMAL, d -> d.setScale(0, RoundingMode.HALF_UP));
    define("round(%s, 1)", DECIMAL, DECIMAL, d -> d.setScale(1, RoundingMode.HALF_UP));
    define(
        "round(%s, -1)",
        LONG, LONG, n -> Values.exact(n).setScale(-1, RoundingMode.HALF_UP).longValueExact());
    define("sqrt(%s)", DOUBLE, DOUBLE, Math::sqrt);
    define("sqrt(%s)", DOUBLE, INT, n -> Math.sqrt(n));
    define("rough(pow(%s, 3))", DOUBLE, DOUBLE, d -> Functions.rough(Math.pow(d, 3)));
    define("rough(log(%s))", DOUBLE, DOUBLE, d -> Functions.rough(Math.log(d)));
    define("rough(exp(%s))", DOUBLE, DOUBLE, d -> Functions.rough(Math.exp(d)));
    define("div(%s, %s)", INT, INT, INT, (a, b) -> Math.toIntExact((long) a / b));
    define(
        "div(%s, %s)",
        LONG,
        LONG,
        INT,
        (a, b) -> BigInteger.valueOf(a).divide(BigInteger.valueOf(b)).longValueExact());
  }

  private static void time() {
    define("year(%s)", INT, DATE, LocalDate::getYear);
    define("month(%s)", INT, DATE, LocalDate::getMonthValue);
    define("day(%s)", INT, DATE, LocalDate::getDayOfMonth);
    define("dayOfWeek(%s)", INT, DATE, d -> d.getDayOfWeek().getValue());
    define("hour(%s)", INT, DATE_TIME, LocalDateTime::getHour);
    define("minute(%s)", INT, DATE_TIME, LocalDateTime::getMinute);
    define("plusDays(%s, %s)", DATE, DATE, INT, (d, n) -> d.plusDays(n));
    define(
        "daysBetween(%s, %s)",
        INT, DATE, DATE, (a, b) -> Math.toIntExact(ChronoUnit.DAYS.between(a, b)));
    define(
        "yearsBetween(%s, %s)",
        INT, DATE, DATE, (a, b) -> Math.toIntExact(ChronoUnit.YEARS.between(a, b)));
    define("second(%s)", INT, DATE_TIME, LocalDateTime::getSecond);
    define("quarter(%s)", INT, DATE, d -> (d.getMonthValue() + 2) / 3);
    define(
        "isoWeek(%s)",
        INT, DATE, d -> (d.plusDays(4 - d.getDayOfWeek().getValue()).getDayOfYear() + 6) / 7);
    define("truncate(%s, 'year')", DATE, DATE, d -> LocalDate.of(d.getYear(), 1, 1));
    define(
        "truncate(%s, 'quarter')",
        DATE, DATE, d -> LocalDate.of(d.getYear(), d.getMonth().firstMonthOfQuarter(), 1));
    define("truncate(%s, 'month')", DATE, DATE, d -> d.withDayOfMonth(1));
    define("truncate(%s, 'week')", DATE, DATE, d -> d.minusDays(d.getDayOfWeek().getValue() - 1));
    define(
        "toText(truncate(%s, 'hour'))",
        TEXT, DATE_TIME, t -> t.toLocalDate().atTime(t.getHour(), 0).toString());
    define("plusYears(%s, %s)", DATE, DATE, INT, (d, n) -> d.plusYears(n));
    define("plusMonths(%s, %s)", DATE, DATE, INT, (d, n) -> d.plusMonths(n));
    define(
        "toDate(plusHours(%s, %s))", DATE, DATE_TIME, INT, (t, n) -> t.plusHours(n).toLocalDate());
    define(
        "toDate(plusMinutes(%s, %s))",
        DATE, DATE_TIME, INT, (t, n) -> t.plusMinutes(n).toLocalDate());
    define(
        "toDate(plusSeconds(%s, %s))",
        DATE, DATE_TIME, INT, (t, n) -> t.plusSeconds(n).toLocalDate());
    define(
        "secondsBetween(%s, %s)",
        LONG,
        DATE_TIME,
        DATE_TIME,
        (a, b) -> Duration.between(a, b).dividedBy(Duration.ofSeconds(1)));
    define(
        "monthsBetween(%s, %s)",
        INT, DATE, DATE, (a, b) -> Math.toIntExact(Period.between(a, b).toTotalMonths()));
    define("epochSeconds(atZone(%s, '+02:00'))", LONG, DATE, d -> d.toEpochDay() * 86_400 - 7200);
    define("epochMillis(fromEpochSeconds(%s))", LONG, INT, n -> n * 1000L);
    define(
        "hour(inZone(fromEpochMillis(%s), 'Asia/Tokyo'))",
        INT, INT, n -> Math.floorMod(Math.floorDiv(n, 3_600_000) + 9, 24));
    define("hour(toDateTime(toText(%s)))", INT, DATE_TIME, LocalDateTime::getHour);
    define(
        "epochSeconds(toInstant(toText(%s) + 'Z'))",
        LONG, DATE_TIME, t -> t.toEpochSecond(ZoneOffset.UTC));
    defineOptional("range(3, (%s) %% 9)[1]", INT, INT, n -> n % 9 > 4 ? 4 : null);
    define("formatDate(%s, 'd/M')", TEXT, DATE, d -> d.getDayOfMonth() + "/" + d.getMonthValue());
  }

  private static void conversions() {
    for (Kind kind : List.of(Kind.BOOLEAN, Kind.INT, Kind.LONG, Kind.DATE, Kind.STATUS)) {
      define("toText(%s)", TEXT, new Of<>(kind), Object::toString);
    }
    define("toText(%s)", TEXT, DECIMAL, BigDecimal::toPlainString);
    for (Kind kind :
        List.of(Kind.INT, Kind.LONG, Kind.DOUBLE, Kind.DECIMAL, Kind.SHORT, Kind.BIG_INTEGER)) {
      define("toInt(%s)", INT, new Of<>(kind), n -> Values.exact(n).intValueExact());
      define("toLong(%s)", LONG, new Of<>(kind), n -> Values.exact(n).longValueExact());
    }
    define("toInt(%s)", INT, TEXT, s -> new BigDecimal(s.trim()).intValueExact());
    define("toDouble(%s)", DOUBLE, INT, n -> (double) n);
    define(
        "toDouble(%s)",
        DOUBLE,
        LONG,
        n -> {
          Stop.badRowIf(!Values.same(n, n.doubleValue()));
          return n.doubleValue();
        });
    define(
        "toDouble(%s)",
        DOUBLE,
        DECIMAL,
        d -> {
          boolean exact = Values.same(d, d.doubleValue());
          boolean readsBack = Values.same(d, BigDecimal.valueOf(d.doubleValue()));
          Stop.openIf(exact && !readsBack);
          Stop.badRowIf(!readsBack);
          return d.doubleValue();
        });
    define("toDecimal(%s)", DECIMAL, LONG, n -> BigDecimal.valueOf(n));
    define("plain(toDecimal(%s))", DECIMAL, DOUBLE, d -> Functions.plain(BigDecimal.valueOf(d)));
    define("toBoolean(toText(%s))", BOOLEAN, BOOLEAN, b -> b);
    define(
        "toDate(replace('2021-02-2x', 'x', toText(%s)))",
        DATE, INT, n -> LocalDate.parse("2021-02-2" + n));
    define(
        "toDate(padLeft(toText(%s), 2, '0') + '.02.2020', 'dd.MM.yyyy')",
        DATE, INT, n -> LocalDate.of(2020, 2, n));
  }

  private static double round(double value, int digits) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).setScale(digits, RoundingMode.HALF_UP).doubleValue()
        : value;
  }

  private static String firstMatch(String regex, int group, String text) {
    Matcher matcher = Pattern.compile(regex).matcher(text);
    return matcher.find() ? matcher.group(group) : null;
  }

  private static <R, A> void define(
      String template, Of<R> result, Of<A> a, Function<A, R> meaning) {
    ALL.add(
        new Builtin(
            template,
            result.kind.type(),
            List.of(a.kind),
            values -> meaning.apply(a.cast(values.get(0)))));
  }

  private static <R, A> void defineOptional(
      String template, Of<R> result, Of<A> a, Function<A, R> meaning) {
    ALL.add(
        new Builtin(
            template,
            result.kind.type().optionalIf(true),
            List.of(a.kind),
            values -> meaning.apply(a.cast(values.get(0)))));
  }

  private static <R, A, B> void define(
      String template, Of<R> result, Of<A> a, Of<B> b, BiFunction<A, B, R> meaning) {
    ALL.add(
        new Builtin(
            template,
            result.kind.type(),
            List.of(a.kind, b.kind),
            values -> meaning.apply(a.cast(values.get(0)), b.cast(values.get(1)))));
  }
}
