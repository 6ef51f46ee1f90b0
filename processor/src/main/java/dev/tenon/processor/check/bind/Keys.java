package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.GroupKey;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import dev.tenon.processor.typed.Variants;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The one canonical form in which every step compares values for equality. */
public final class Keys {
  private static final Type OBJECT = Type.Opaque.of("java.lang.Object");

  private final Map<Type, Helper> helpers = new HashMap<>();

  /** Whether Java's own {@code equals} already says what Tenon means. */
  public static boolean isPlain(Type type) {
    return type.reachable().stream()
        .noneMatch(
            part ->
                part.isFloating()
                    || part == Scalar.DECIMAL
                    || part == Scalar.BYTES
                    || part == Scalar.OFFSET_DATE_TIME
                    || (part instanceof Struct && !part.isOpaque())
                    || part instanceof SealedType);
  }

  /** A value whose {@code equals} and {@code hashCode} say what Tenon means. */
  public Expr canonical(Expr value) {
    return isPlain(value.type()) ? value : Exprs.lift(value, this::ofRequired);
  }

  /** A view, as a table's key. */
  public GroupKey groupKey(Expr view) {
    return new GroupKey(
        Exprs.nameOf(view),
        view,
        canonical(GroupKey.isNumber(view.type()) ? Exprs.force(view) : view));
  }

  private Expr ofRequired(Expr value) {
    Type type = value.type();
    if (type instanceof Scalar scalar) {
      Type form =
          switch (scalar) {
            case FLOAT, DOUBLE -> Scalar.LONG;
            case BYTES -> OBJECT;
            case OFFSET_DATE_TIME -> Scalar.INSTANT;
            default -> type;
          };
      return ValueOperation.CANONICAL.of(form, value);
    }
    if (type.isCollection()) {
      Expr keys = Exprs.each(value, this::canonical);
      return type instanceof Type.SetType ? CollectionOperation.UNORDERED.of(OBJECT, keys) : keys;
    }
    if (type instanceof Type.MapType map) {
      return Exprs.bind(value, known -> ofMap(known, map));
    }
    Helper helper = helpers.get(type);
    if (helper == null) {
      Var parameter = new Var("value", type);
      helper =
          new Helper(
              "keyOf" + (type instanceof Shape ? "Row" : type.toString().split("<", 2)[0]),
              List.of(parameter),
              OBJECT,
              false);
      helpers.put(type, helper);
      helper.define(
          type instanceof SealedType sealed
              ? ofVariant(parameter, sealed)
              : tuple(Member.of(parameter).stream().map(Member::value).toList()));
    }
    return helper.call(value);
  }

  private Expr ofMap(Expr map, Type.MapType type) {
    Expr pairs =
        Exprs.each(
            CollectionOperation.KEYS.of(new Type.SetType(type.key()), map),
            key ->
                tuple(
                    List.of(
                        key,
                        Exprs.open(
                            CollectionOperation.VALUE.of(
                                type.value().isPrimitive() ? type.value().optional() : type.value(),
                                map,
                                key)))));
    return CollectionOperation.UNORDERED.of(OBJECT, pairs);
  }

  private Expr ofVariant(Expr value, SealedType sealed) {
    Expr key = tuple(List.of());
    for (RecordType variant : sealed.variants()) {
      key =
          new Expr.If(
              OBJECT,
              Variants.is(value, variant),
              tuple(List.of(Exprs.text(variant.toString()), Variants.as(value, variant))),
              key);
    }
    return key;
  }

  Expr tuple(List<Expr> values) {
    return ValueOperation.TUPLE.of(
        OBJECT, Exprs.arguments(values.stream().map(this::canonical).toList()));
  }

  /** Whether two values of one type are equal, where two absent ones are. */
  public Expr equal(Expr a, Expr b) {
    Type type = a.type();
    if (type.required() instanceof Type.EnumType) {
      return Exprs.compare(Comparison.EQUAL, a, b);
    }
    if (type.isOptional() || b.type().isOptional()) {
      return ValueOperation.EQUALS_OR_ABSENT.test(canonical(a), canonical(b));
    }
    if (type == Scalar.DECIMAL) {
      return Exprs.compareSign(Comparison.EQUAL, Orders.compare(a, b));
    }
    return type.isPrimitive()
        ? Exprs.compare(Comparison.EQUAL, canonical(a), canonical(b))
        : ValueOperation.EQUALS.test(canonical(a), canonical(b));
  }
}
