package dev.tenon.processor.proof.oracle;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes aggregates.
 *
 * @param neverEmpty whether there is always at least one row
 */
record Folds(Dice dice, Type scope, boolean neverEmpty) {
  private static final Type LONG = Kind.LONG.type();
  private static final Type DOUBLE = Kind.DOUBLE.type();

  /** When an aggregate has no result. */
  private enum Absent {
    NEVER,
    WITHOUT_VALUES,
    AT_ANY_TIME
  }

  Fold any() {
    return dice.any(
        List.of(
            this::count,
            this::count,
            this::sum,
            this::sum,
            this::mean,
            this::extreme,
            this::extreme,
            this::quantile,
            this::spread,
            this::correlation,
            this::end,
            this::sorted,
            this::mapped,
            this::logic,
            this::gather,
            this::text));
  }

  Fold count() {
    return switch (dice.between(0, 2)) {
      case 0 -> make("count(%s)", LONG, Absent.NEVER, List.of(), rows -> (long) rows.size());
      case 1 -> of("count(%s)", LONG, Absent.NEVER, terms().any(), values -> (long) values.size());
      default ->
          of(
              "countDistinct(%s)",
              LONG, Absent.NEVER, comparable(), values -> (long) distinct(values).size());
    };
  }

  Fold sum() {
    Term x = terms().number();
    return switch (x.kind()) {
      case DOUBLE ->
          of(
              "rough(sum(%s))",
              DOUBLE, Absent.NEVER, x, values -> Functions.rough(Statistics.sum(values)));
      case DECIMAL -> of("sum(%s)", x.type(), Absent.NEVER, x, Statistics::exactSum);
      default ->
          of(
              "sum(%s)",
              LONG,
              Absent.NEVER,
              x,
              values -> {
                BigInteger sum = Statistics.exactSum(values).toBigInteger();
                Stop.errorIf(sum.bitLength() >= Long.SIZE);
                return sum.longValue();
              });
    };
  }

  private Fold mean() {
    Term x = terms().number();
    return x.kind() == Kind.DECIMAL
        ? of(
            "mean(%s)",
            x.type(),
            Absent.WITHOUT_VALUES,
            x,
            values ->
                Statistics.exactSum(values)
                    .divide(BigDecimal.valueOf(values.size()), MathContext.DECIMAL128))
        : of(
            "rough(mean(%s))",
            DOUBLE,
            Absent.WITHOUT_VALUES,
            x,
            values -> Functions.rough(Statistics.sum(values) / values.size()));
  }

  private Fold extreme() {
    Term x = terms().scalar();
    return dice.oneIn(2)
        ? of(
            "min(%s)",
            x.type(), Absent.WITHOUT_VALUES, x, values -> Collections.min(values, Values::compare))
        : of(
            "max(%s)",
            x.type(), Absent.WITHOUT_VALUES, x, values -> Collections.max(values, Values::compare));
  }

  private Fold quantile() {
    Term x = terms().number();
    BigDecimal share =
        new BigDecimal(dice.pick(List.of("0.5", "0.5", "0.0", "0.25", "0.9", "1.0")));
    String call = Values.same(share, 0.5) ? "median(%s)" : "quantile(%s, " + share + "%s)";
    return x.kind() == Kind.DECIMAL
        ? of(
            "plain(" + call + ")",
            x.type(),
            Absent.WITHOUT_VALUES,
            x,
            values -> Functions.plain(Statistics.quantile(values, share)))
        : of(
            "rough(" + call + ")",
            DOUBLE,
            Absent.WITHOUT_VALUES,
            x,
            values -> Functions.rough(Statistics.quantile(values, share).doubleValue()));
  }

  private Fold spread() {
    boolean root = dice.oneIn(2);
    boolean ofSample = dice.oneIn(2);
    String name = (root ? "stddev" : "variance") + (ofSample ? "" : "Pop");
    return of(
        "rough(" + name + "(%s))",
        DOUBLE,
        ofSample ? Absent.AT_ANY_TIME : Absent.WITHOUT_VALUES,
        binaryNumber(),
        values -> {
          int freedom = values.size() - (ofSample ? 1 : 0);
          if (freedom == 0) {
            return null;
          }
          double variance = Statistics.comoment(values, values) / freedom;
          return Functions.rough(root ? Math.sqrt(variance) : variance);
        });
  }

  private Fold correlation() {
    return make(
        "rough(corr(%s))",
        DOUBLE,
        Absent.AT_ANY_TIME,
        List.of(binaryNumber(), binaryNumber()),
        rows -> {
          List<Object> x = column(rows, 0);
          List<Object> y = column(rows, 1);
          double spreads =
              Math.sqrt(Statistics.comoment(x, x)) * Math.sqrt(Statistics.comoment(y, y));
          return spreads == 0 ? null : Functions.rough(Statistics.comoment(x, y) / spreads);
        });
  }

  private Fold end() {
    Term x = terms().any();
    return dice.oneIn(2)
        ? of("first(%s)", x.type(), Absent.WITHOUT_VALUES, x, values -> values.get(0))
        : of(
            "last(%s)",
            x.type(), Absent.WITHOUT_VALUES, x, values -> values.get(values.size() - 1));
  }

  /**
   * Its key is always present, as an absent one would leave the row in and an absent value takes it
   * out.
   */
  private Fold sorted() {
    Term x = terms().scalar();
    Term key = terms().path(type -> type.kind().isScalar() && !type.optional());
    DeadEnd.unless(!key.type().optional());
    Order.Key order = new Order.Key(key, dice.pick(List.of("", " desc")));
    String name = dice.pick(List.of("first", "last", "list"));
    boolean isList = name.equals("list");
    Fold plain =
        make(
            name + "(%s)",
            isList ? Type.listOf(x.type().required()) : x.type(),
            isList ? Absent.NEVER : Absent.WITHOUT_VALUES,
            List.of(x, key),
            rows -> {
              List<Object> values =
                  column(
                      rows.stream()
                          .sorted(Comparator.comparing(row -> row.get(1), order.comparator()))
                          .toList(),
                      0);
              return isList ? values : values.get(name.equals("first") ? 0 : values.size() - 1);
            });
    String rest = plain.text().substring((name + "(" + x + ", " + key).length());
    return new Fold(
        name + "(" + x + " sort by " + order + rest,
        plain.type(),
        plain.arguments(),
        plain.where(),
        plain.finish());
  }

  private Fold mapped() {
    Term value = terms().scalar();
    return make(
        "toMap(%s)[1]",
        value.type(),
        Absent.AT_ANY_TIME,
        List.of(terms().of(Kind.INT), value),
        rows -> {
          Stop.badRowIf(distinct(column(rows, 0)).size() < rows.size());
          return rows.stream()
              .filter(row -> row.get(0).equals(1))
              .map(row -> row.get(1))
              .findFirst()
              .orElse(null);
        });
  }

  private Fold logic() {
    Term x = terms().of(Kind.BOOLEAN);
    return dice.oneIn(2)
        ? of("any(%s)", x.type(), Absent.WITHOUT_VALUES, x, values -> values.contains(true))
        : of("all(%s)", x.type(), Absent.WITHOUT_VALUES, x, values -> !values.contains(false));
  }

  private Fold gather() {
    Term x = comparable();
    return dice.oneIn(3)
        ? of(
            "set(%s)",
            Type.collection(Kind.SET, x.type().required()), Absent.NEVER, x, Folds::distinct)
        : of("list(%s)", Type.listOf(x.type().required()), Absent.NEVER, x, values -> values);
  }

  private Fold text() {
    Term x = terms().of(Kind.STRING);
    return switch (dice.between(0, 2)) {
      case 0 ->
          of(
              "concat(%s)",
              x.type(),
              Absent.WITHOUT_VALUES,
              x,
              values -> texts(values).collect(Collectors.joining()));
      case 1 ->
          of(
              "concat(%s, '-'%s)",
              x.type(),
              Absent.WITHOUT_VALUES,
              x,
              values -> texts(values).collect(Collectors.joining("-")));
      default ->
          of(
              "collect(bracketed(), %s)",
              x.type(), Absent.NEVER, x, values -> texts(values).collect(Functions.bracketed()));
    };
  }

  private Fold of(
      String template,
      Type result,
      Absent absent,
      Term argument,
      Function<List<Object>, Object> finish) {
    return make(template, result, absent, List.of(argument), rows -> finish.apply(column(rows, 0)));
  }

  /**
   * The template has a hole for the arguments, and a second if {@code where} cannot follow them.
   */
  private Fold make(
      String template,
      Type result,
      Absent absent,
      List<Term> arguments,
      Function<List<List<Object>>, Object> finish) {
    Term where =
        dice.oneIn(3)
            ? dice.until(() -> terms().of(Kind.BOOLEAN), term -> term.proves().isEmpty())
            : null;
    String condition = where == null ? "" : (arguments.isEmpty() ? "" : " ") + "where " + where;
    String text =
        template.indexOf("%s") == template.lastIndexOf("%s")
            ? String.format(template, Term.commas(arguments) + condition)
            : String.format(template, Term.commas(arguments), condition);
    boolean mayHaveNoValues = !neverEmpty || where != null || Term.anyOptional(arguments);
    boolean optional =
        absent == Absent.AT_ANY_TIME || (absent == Absent.WITHOUT_VALUES && mayHaveNoValues);
    return new Fold(
        text,
        result.optionalIf(optional),
        arguments,
        where,
        rows -> rows.isEmpty() && absent != Absent.NEVER ? null : finish.apply(rows));
  }

  private Terms terms() {
    return Terms.aggregated(dice, scope);
  }

  private Term binaryNumber() {
    return terms().of(dice.pick(List.of(Kind.INT, Kind.LONG, Kind.DOUBLE)));
  }

  private Term comparable() {
    return dice.until(() -> terms().any(), term -> Keys.canBeKey(term.type()));
  }

  private static List<Object> distinct(List<Object> values) {
    return Values.groups(values, value -> value).stream().map(same -> same.get(0)).toList();
  }

  private static List<Object> column(List<List<Object>> rows, int place) {
    return rows.stream().map(row -> row.get(place)).toList();
  }

  private static Stream<String> texts(List<Object> values) {
    return values.stream().map(String.class::cast);
  }
}
