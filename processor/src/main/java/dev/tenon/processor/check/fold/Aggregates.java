package dev.tenon.processor.check.fold;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.JavaCalls;
import dev.tenon.processor.check.bind.Conversions;
import dev.tenon.processor.check.bind.Mismatch;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.expr.Arguments;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The list of aggregates, and the accumulators that each one needs. */
public final class Aggregates {
  public static final String COLLECTOR = "java.util.stream.Collector";
  public static final List<String> WINDOW_FUNCTIONS =
      List.of("rowNumber", "rank", "denseRank", "lag", "lead");

  /**
   * Its parameters {@code x} and {@code y} are computed for each row, and the others for each
   * group.
   */
  record Aggregate(String usage, Function<Fed, Expr> lowering) {
    String name() {
      return usage.substring(0, usage.indexOf('('));
    }

    boolean isFed(int index) {
      return usage
              .substring(usage.indexOf('('))
              .replaceAll("[^a-z,]", "")
              .split(",", -1)[index]
              .length()
          == 1;
    }
  }

  private static final Map<String, Aggregate> ALL =
      Stream.of(
              new Aggregate("count([x])", Fed::count),
              new Aggregate(
                  "countDistinct(x)", in -> in.into().read(Scalar.LONG, distinct(in), "count")),
              new Aggregate("sum(x)", Statistics::sum),
              new Aggregate("mean(x)", Statistics::mean),
              new Aggregate("min(x)", in -> extreme(in, "min")),
              new Aggregate("max(x)", in -> extreme(in, "max")),
              new Aggregate(
                  "median(x)",
                  in ->
                      Statistics.quantile(
                          in, new Expr.Literal(Scalar.DOUBLE, new BigDecimal("0.5")))),
              new Aggregate(
                  "quantile(x, share)",
                  in ->
                      Statistics.quantile(
                          in,
                          Amounts.share(
                              in.arguments().scope(),
                              in.arguments().get(1),
                              in.arguments().span(1)))),
              new Aggregate("stddev(x)", in -> Statistics.spread(in, true, true)),
              new Aggregate("variance(x)", in -> Statistics.spread(in, true, false)),
              new Aggregate("stddevPop(x)", in -> Statistics.spread(in, false, true)),
              new Aggregate("variancePop(x)", in -> Statistics.spread(in, false, false)),
              new Aggregate("corr(x, y)", Statistics::correlation),
              new Aggregate(
                  "first(x)", in -> in.picked(in.into().pick(false, in.when(), in.value()))),
              new Aggregate(
                  "last(x)", in -> in.picked(in.into().pick(true, in.when(), in.value()))),
              new Aggregate(
                  "any(x)",
                  in -> in.ifAny(Exprs.compare(Comparison.GREATER, trues(in), Exprs.number(0)))),
              new Aggregate(
                  "all(x)", in -> in.ifAny(Exprs.compare(Comparison.EQUAL, trues(in), in.count()))),
              new Aggregate("list(x)", Aggregates::list),
              new Aggregate(
                  "set(x)", in -> in.into().read(new Type.SetType(in.type()), distinct(in), "get")),
              new Aggregate("concat(x[, separator])", Aggregates::concat),
              new Aggregate("collect(collector, x)", Aggregates::collect))
          .collect(
              Collectors.toMap(
                  Aggregate::name,
                  aggregate -> aggregate,
                  (first, second) -> first,
                  LinkedHashMap::new));

  private Aggregates() {}

  public static Set<String> names() {
    return ALL.keySet();
  }

  static Aggregate named(String name) {
    return requireNonNull(ALL.get(name));
  }

  private static Expr distinct(Fed in) {
    return in.into()
        .distinct(
            in.when(),
            in.arguments().scope().context().library().keys().canonical(in.value()),
            in.value());
  }

  private static Expr extreme(Fed in, String end) {
    Type type = in.type();
    in.arguments().require(0, !type.isCollection(), "a single value");
    Orders.requireOrdered(type, in.arguments().span(0));
    if (type.fitsLong() || type.isFloating()) {
      Scalar wide = type.fitsLong() ? Scalar.LONG : Scalar.DOUBLE;
      Expr found =
          in.into()
              .read(wide, in.slot(type.fitsLong() ? "LongRange" : "DoubleRange", in.value()), end);
      return in.ifAny(type == wide ? found : Exprs.op(type, "(" + type + ") $0", found));
    }
    Expr order =
        Orders.comparator(type, List.of(new Orders.Key(in.value(), end.equals("max"))), List::of);
    return in.picked(in.into().least(order, in.when(), in.value()));
  }

  private static Expr trues(Fed in) {
    in.arguments().require(0, in.type() == Scalar.BOOLEAN, "a condition");
    return in.into().count(Exprs.and(in.when(), in.value()));
  }

  /** A copy, as a window goes on adding to the group's own list. */
  private static Expr list(Fed in) {
    Expr values = in.into().gather(in.when(), in.value());
    return Exprs.carrying(values.type(), "$[java.util.List].copyOf($0)", values);
  }

  private static Expr concat(Fed in) {
    Expr parts = in.into().gather(in.when(), in.arguments().text(0));
    Expr separator = in.arguments().size() == 2 ? in.arguments().text(1) : Exprs.text("");
    return in.ifAny(
        Exprs.lift(
            separator,
            known -> Exprs.op(Scalar.STRING, "$[java.lang.String].join($*)", known, parts)));
  }

  private static Expr collect(Fed in) {
    Arguments arguments = in.arguments();
    List<Type> parts =
        arguments.get(0).type() instanceof Type.Opaque opaque && opaque.is(COLLECTOR)
            ? opaque.arguments()
            : List.of();
    arguments.require(
        0,
        parts.size() == 3 && !(parts.get(2) instanceof Type.Wildcard),
        "a Collector<T, ?, R> from a Java method");
    Type element = parts.get(0) instanceof Type.Wildcard wildcard ? wildcard.bound() : parts.get(0);
    arguments.require(
        0,
        element != null && !(parts.get(0) instanceof Type.Wildcard wildcard && wildcard.upper()),
        "a Collector that says what it takes");
    List<Mismatch> mismatches = new ArrayList<>();
    Conversions conversions = arguments.scope().context().library().conversions();
    Expr values =
        conversions.argument(
            in.into().gather(in.when(), arguments.get(1)),
            new Type.ListType(requireNonNull(element)),
            Conversions.Mode.ARGUMENT,
            arguments.scope().context().asCaller(),
            "the collector",
            mismatches);
    if (!mismatches.isEmpty()) {
      throw new Mistake(
          mismatches.get(0).under(List.of(arguments.span(1).text()), null).at(arguments.span(1)));
    }
    Type result = parts.get(2);
    return JavaCalls.fromJava(
        result,
        result.isPrimitive(),
        "the collector",
        type -> Exprs.failing(type, "$0.stream().collect($1)", values, arguments.get(0)));
  }
}
