package dev.tenon.processor.check.fold;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.JavaCalls;
import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.check.bind.Conversions;
import dev.tenon.processor.check.bind.Keys;
import dev.tenon.processor.check.bind.Mismatch;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.expr.Arguments;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.ValueOperation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The accumulators that each aggregate needs. */
public final class Aggregates {
  public static final String COLLECTOR = "java.util.stream.Collector";

  /** Those that take {@code sort by}. */
  static final Set<FunctionKind> SORTED =
      Set.of(FunctionKind.FIRST, FunctionKind.LAST, FunctionKind.LIST, FunctionKind.CONCAT);

  private Aggregates() {}

  /**
   * The parameters {@code x} and {@code y} are computed for each row, and the others for each
   * group.
   */
  static boolean isFed(FunctionKind aggregate, int index) {
    String usage = aggregate.usage();
    return usage
            .substring(usage.indexOf('('))
            .replaceAll("[^a-z,]", "")
            .split(",", -1)[index]
            .length()
        == 1;
  }

  static Expr lower(Fed in) {
    Arguments arguments = in.arguments();
    return switch (arguments.function()) {
      case COUNT -> in.count();
      case COUNT_DISTINCT -> in.into().read(Scalar.LONG, counted(in), Accumulator.Method.COUNT);
      case SUM -> Statistics.sum(in);
      case MEAN -> Statistics.mean(in);
      case MIN -> extreme(in, Accumulator.Method.MIN);
      case MAX -> extreme(in, Accumulator.Method.MAX);
      case MEDIAN ->
          Statistics.quantile(in, new Expr.Literal(Scalar.DOUBLE, new BigDecimal("0.5")));
      case QUANTILE ->
          Statistics.quantile(
              in, Amounts.share(arguments.scope(), arguments.get(1), arguments.span(1)));
      case STDDEV -> Statistics.spread(in, true, true);
      case VARIANCE -> Statistics.spread(in, true, false);
      case STDDEV_POP -> Statistics.spread(in, false, true);
      case VARIANCE_POP -> Statistics.spread(in, false, false);
      case CORR -> Statistics.correlation(in);
      case FIRST -> in.picked(end(in, false));
      case LAST -> in.picked(end(in, true));
      case TO_MAP -> toMap(in);
      case ANY -> in.ifAny(Exprs.compare(Comparison.GREATER, trues(in), Exprs.number(0)));
      case ALL -> in.ifAny(Exprs.compare(Comparison.EQUAL, trues(in), in.count()));
      case LIST -> list(in);
      case SET -> in.into().get(new Type.SetType(in.type()), distinct(in));
      case CONCAT -> concat(in);
      case COLLECT -> collect(in);
      default -> throw arguments.notLowered();
    };
  }

  private static Expr distinct(Fed in) {
    return in.into().distinct(in.when(), canonical(in), in.value());
  }

  /** Only the keys are kept, unless they are of a class that has no bytes to be told apart by. */
  private static Expr counted(Fed in) {
    return in.type().reachable().stream().anyMatch(Type::isOpaque)
        ? distinct(in)
        : in.slot(Accumulator.DISTINCT_COUNT, canonical(in));
  }

  private static Expr canonical(Fed in) {
    return in.arguments().scope().context().library().keys().canonical(in.value());
  }

  private static Expr extreme(Fed in, Accumulator.Method end) {
    Type type = in.type();
    in.arguments().require(0, !type.isCollection(), "a single value");
    Orders.requireOrdered(type, in.arguments().span(0));
    if (type.fitsLong() || type.isFloating()) {
      Scalar wide = type.fitsLong() ? Scalar.LONG : Scalar.DOUBLE;
      Expr found =
          in.into()
              .read(
                  wide,
                  in.slot(
                      type.fitsLong() ? Accumulator.LONG_RANGE : Accumulator.DOUBLE_RANGE,
                      in.value()),
                  end);
      return in.ifAny(type == wide ? found : Conversion.EXACT.of(type, found));
    }
    Expr order =
        Orders.comparator(
            type, List.of(new Orders.Key(in.value(), end == Accumulator.Method.MAX)), List::of);
    return in.picked(in.into().least(order, in.when(), in.value()));
  }

  private static Expr trues(Fed in) {
    in.arguments().require(0, in.type() == Scalar.BOOLEAN, "a condition");
    return in.into().count(Exprs.and(in.when(), in.value()));
  }

  private static Expr end(Fed in, boolean last) {
    if (in.order().isEmpty()) {
      return in.into().pick(last, in.when(), in.value());
    }
    Parcel parcel = withOrder(in, in.value());
    Expr order = Orders.comparator(parcel, 1, in.order());
    return Exprs.lift(
        last
            ? in.into().greatest(order, in.when(), parcel.packed())
            : in.into().least(order, in.when(), parcel.packed()),
        best -> valueIn(parcel, best));
  }

  private static Parcel withOrder(Fed in, Expr value) {
    return new Parcel(
        Stream.concat(Stream.of(value), in.order().stream().map(Orders.Key::value)).toList());
  }

  private static Expr valueIn(Parcel parcel, Expr packed) {
    List<Expr> valueAndKeys = parcel.unpack(packed);
    return ValueOperation.CHOSEN_BY.of(valueAndKeys.get(0).type(), valueAndKeys);
  }

  /** The group's own list, unless it has to be sorted. */
  private static Expr gathered(Fed in, Expr value) {
    if (in.order().isEmpty()) {
      return in.into().gather(in.when(), value);
    }
    Parcel parcel = withOrder(in, value);
    Expr all = in.into().gather(in.when(), parcel.packed());
    return Exprs.each(
        CollectionOperation.SORTED.of(all.type(), all, Orders.comparator(parcel, 1, in.order())),
        each -> valueIn(parcel, each));
  }

  /** A copy, as a window goes on adding to the group's own list. */
  private static Expr list(Fed in) {
    Expr values = gathered(in, in.value());
    return CollectionOperation.SNAPSHOT.of(values.type(), values);
  }

  private static Expr toMap(Fed in) {
    in.arguments().require(0, Orders.isOrdered(in.type()), "a single value");
    Keys keys = in.arguments().scope().context().library().keys();
    Expr values = in.into().gather(in.when(), in.arguments().get(1));
    return Exprs.bind(
        in.into().gather(in.when(), in.value()),
        all ->
            Exprs.call(
                FunctionKind.TO_MAP,
                new Type.MapType(in.type(), in.arguments().type(1)),
                all,
                keys.canonical(all),
                values));
  }

  private static Expr concat(Fed in) {
    Expr parts = gathered(in, in.arguments().text(0));
    Expr separator = in.arguments().size() == 2 ? in.arguments().text(1) : Exprs.text("");
    return in.ifAny(
        Exprs.lift(
            separator, known -> Exprs.call(FunctionKind.CONCAT, Scalar.STRING, known, parts)));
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
        type -> Exprs.call(FunctionKind.COLLECT, type, values, arguments.get(0)));
  }
}
