package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A running result for each group of a fold. As an operation it makes an empty one, of the order
 * and the rank that its kind may need.
 */
public enum Accumulator implements Operation {
  COUNT("Count", "count"),
  LONG_SUM("LongSum", "sum"),
  DOUBLE_SUM("DoubleSum", "sum"),
  DECIMAL_SUM("DecimalSum", "sum"),
  LONG_RANGE("LongRange", "range"),
  DOUBLE_RANGE("DoubleRange", "range"),
  MOMENTS("Moments", "moments"),
  QUANTILES("Quantiles", "quantiles"),
  DECIMAL_QUANTILES("DecimalQuantiles", "quantiles"),
  DISTINCT_COUNT("DistinctCount", "keys"),
  MOVING_DISTINCT_COUNT("MovingDistinctCount", "keys"),
  FIRST_ORIGIN("FirstOrigin", "origin"),
  /** A number in the group's own key. */
  NUMBER_KEY("NumberKey", "key"),
  /** A text there. */
  TEXT_KEY("TextKey", "key"),
  /** Every value, in order. */
  GATHER("Gather", "list"),
  /** The same for a list that never becomes a field, and so may lie on disk. */
  SPILLABLE_GATHER("Gather", "list"),
  /** The same for the rows of a join's other side, whose fields it keeps in flat arrays. */
  MATCHES("Matches", "list"),
  /** The first value of each key. */
  DISTINCT("Distinct", "set"),
  FIRST("Pick", "first"),
  LAST("Pick", "last"),
  /** The value that sorts first. */
  LEAST("Pick", "best"),
  /** The value that sorts last. */
  GREATEST("Pick", "best"),
  /** Every value with its key, to be searched by two bounds. */
  RANGE_INDEX("RangeIndex", "index"),
  /** The values that sort first. */
  TOP("Top", "top");

  private final String className;
  private final String noun;

  Accumulator(String className, String noun) {
    this.className = className;
    this.noun = noun;
  }

  /** An empty one that keeps no value of a row. */
  public Expr empty() {
    return of(type());
  }

  /** One that reads the key's number or text of an index. */
  public Expr ofKeyPart(int index) {
    return of(type(), Exprs.number(index));
  }

  /** An empty one that keeps values of a type. */
  public Expr keeping(Type value, Expr... operands) {
    return of(type(value), operands);
  }

  private Type type(Type... kept) {
    return Type.Opaque.of("dev.tenon.spi.fold." + className, kept);
  }

  /** The kind of accumulator that a call adds a value to, or null if it does something else. */
  public static @Nullable Accumulator fedBy(Expr call) {
    return call.is(Method.ADD)
            && call.operands().get(0) instanceof Expr.Op field
            && field.operation() instanceof Table.Slot slot
        ? slot.kind()
        : null;
  }

  /** Whether a group's values make a list that has to fit in memory. */
  public boolean lists() {
    return this == GATHER || this == DISTINCT;
  }

  /** Whether it grows with a group's rows. */
  public boolean collects() {
    return lists()
        || this == SPILLABLE_GATHER
        || this == MATCHES
        || this == QUANTILES
        || this == DECIMAL_QUANTILES
        || this == DISTINCT_COUNT
        || this == MOVING_DISTINCT_COUNT
        || this == RANGE_INDEX
        || this == TOP;
  }

  String noun() {
    return noun;
  }

  /** What can be asked of an accumulator, or told to it. Each kind knows some of these. */
  public enum Method implements Operation {
    ADD,
    /** Takes back its earliest value, as that leaves a window's frame. */
    REMOVE,
    /** The values within some bounds, the nearest first. */
    NEAREST,
    /** Whether a value of some rank is worth adding. */
    ADMITS,
    GET,
    /** The same as an {@code int}. */
    NARROW,
    /** Its list, in an order. */
    SORTED,
    COUNT,
    MIN,
    MAX,
    /** The nearest {@code double} to a sum. */
    APPROXIMATE,
    VARIANCE,
    CORRELATION;

    /** This method, for one group of the accumulator that a slot holds. */
    public Expr on(Type result, Expr slot, Expr group, Expr... more) {
      return of(
          result, slot, Exprs.arguments(Stream.concat(Stream.of(group), Stream.of(more)).toList()));
    }
  }
}
