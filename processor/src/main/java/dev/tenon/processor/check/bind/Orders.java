package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.function.Function;

/** The one order in which every step sorts values. */
public final class Orders {
  private Orders() {}

  /** One key of an order: a view, and its direction. */
  public record Key(Expr value, boolean descending) {}

  public static boolean isOrdered(Type type) {
    return (type instanceof Scalar && type != Scalar.BYTES)
        || type instanceof Type.EnumType
        || type instanceof Type.OneOf;
  }

  public static void requireOrdered(Type type, Span span) {
    if (!isOrdered(type.required())) {
      throw new Mistake(
          Code.NOT_ORDERED,
          span,
          "`" + span.text() + "` is " + type + ", which has no order",
          mend(type.required(), span.text()));
    }
  }

  private static String mend(Type type, String value) {
    if (type instanceof Struct struct && !struct.fields().isEmpty()) {
      return "name one of its fields, such as " + value + "." + struct.names().get(0);
    }
    return type.isCollection() || type instanceof Type.MapType
        ? "use one value made from it, such as size(" + value + ")"
        : "use a number, text, a boolean, a date, a time or an enum";
  }

  /** Below, at or above zero, for two required values of one ordered type. */
  public static Expr compare(Expr a, Expr b) {
    return ValueOperation.COMPARE.of(Scalar.INT, a, b);
  }

  /**
   * A {@code long} that never falls along the order of a key. It is the same for all but required
   * numbers and dates.
   */
  public static Expr rank(Key key) {
    Expr value = key.value();
    Type type = value.type();
    if (!type.fitsLong() && !type.isFloating() && type != Scalar.DATE) {
      return Exprs.number(Scalar.LONG, 0);
    }
    Expr rank = ValueOperation.RANK.of(Scalar.LONG, value);
    return key.descending() ? ValueOperation.REVERSE_RANK.of(Scalar.LONG, rank) : rank;
  }

  /** The same for parcels, in which the key's value is at an index. */
  public static Expr ranker(Parcel parcel, int index, Key key) {
    Var row = new Var("row", parcel.type());
    Helper helper =
        new Helper(
            "rankBy" + Words.upperFirst(Exprs.nameOf(key.value())),
            List.of(row),
            Scalar.LONG,
            false);
    helper.define(rank(new Key(parcel.unpack(row).get(index), key.descending())));
    return new Expr.Reference(
        Type.Opaque.of("java.util.function.ToLongFunction", parcel.type()), helper);
  }

  /** The order of parcels whose contents, from an index on, are the values of these keys. */
  public static Expr comparator(Parcel parcel, int firstKey, List<Key> keys) {
    return comparator(
        parcel.type(),
        keys,
        packed -> parcel.unpack(packed).subList(firstKey, firstKey + keys.size()));
  }

  /**
   * The order of objects from which the values of these keys can be read. Absent values come last.
   */
  public static Expr comparator(Type type, List<Key> keys, Function<Expr, List<Expr>> valuesOf) {
    Var a = new Var("a", type);
    Var b = new Var("b", type);
    List<Expr> first = valuesOf.apply(a);
    List<Expr> second = valuesOf.apply(b);
    Expr order = null;
    for (int i = keys.size() - 1; i >= 0; i--) {
      Expr x = first.get(i);
      Expr y = second.get(i);
      Expr byKey =
          keys.get(i).descending()
              ? compare(Exprs.force(y), Exprs.force(x))
              : compare(Exprs.force(x), Exprs.force(y));
      if (x.type().isOptional()) {
        Expr byPresence = compare(Exprs.present(y), Exprs.present(x));
        byKey = Exprs.choose(Exprs.allPresent(List.of(x, y)), byKey, byPresence);
      }
      Expr rest = order;
      order =
          rest == null
              ? byKey
              : Exprs.bind(
                  byKey,
                  known ->
                      Exprs.choose(Exprs.compareSign(Comparison.NOT_EQUAL, known), known, rest));
    }
    Helper helper =
        new Helper(
            "compareBy"
                + Words.upperFirst(keys.isEmpty() ? "nothing" : Exprs.nameOf(keys.get(0).value())),
            List.of(a, b),
            Scalar.INT,
            false);
    helper.define(order == null ? Exprs.number(0) : order);
    return new Expr.Reference(Type.Opaque.of("java.util.Comparator", type), helper);
  }
}
