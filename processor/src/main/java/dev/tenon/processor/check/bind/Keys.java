package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Operation;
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

  private Expr ofRequired(Expr value) {
    Type type = value.type();
    if (type.isFloating()) {
      return Exprs.op(Scalar.LONG, "$[Values].key($0)", value);
    }
    if (type == Scalar.DECIMAL) {
      return Exprs.op(type, "$0.stripTrailingZeros()", value);
    }
    if (type == Scalar.BYTES) {
      return Exprs.op(OBJECT, "$[java.nio.ByteBuffer].wrap($0)", value);
    }
    if (type == Scalar.OFFSET_DATE_TIME) {
      return Exprs.op(Scalar.INSTANT, "$0.toInstant()", value);
    }
    if (type.isCollection()) {
      Expr keys = Exprs.each(value, this::canonical);
      return type instanceof Type.SetType
          ? Exprs.op(OBJECT, "new $[java.util.HashSet]<>($0)", keys)
          : keys;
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
            Exprs.op(new Type.SetType(type.key()), "$0.keySet()", map),
            key ->
                tuple(
                    List.of(
                        key,
                        Exprs.open(
                            Exprs.op(
                                type.value().isPrimitive() ? type.value().optional() : type.value(),
                                "$0.get($1)",
                                map,
                                key)))));
    return Exprs.op(OBJECT, "new $[java.util.HashSet]<>($0)", pairs);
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
    Expr parts =
        new Expr.Op(
            Type.Special.NOTHING,
            Operation.Basic.ARGUMENTS,
            values.stream().map(this::canonical).toList(),
            false);
    return Exprs.op(OBJECT, "$[java.util.Arrays].asList(new $[java.lang.Object][] {$0})", parts);
  }

  /** Whether two values of one type are equal, where two absent ones are. */
  public Expr equal(Expr a, Expr b) {
    Type type = a.type();
    if (type.required() instanceof Type.EnumType) {
      return Exprs.compare(Comparison.EQUAL, a, b);
    }
    if (type.isOptional() || b.type().isOptional()) {
      return Exprs.test("$[java.util.Objects].equals($*)", canonical(a), canonical(b));
    }
    if (type == Scalar.DECIMAL) {
      return Exprs.compareSign(Comparison.EQUAL, Exprs.op(Scalar.INT, "$0.compareTo($1)", a, b));
    }
    return type.isPrimitive()
        ? Exprs.compare(Comparison.EQUAL, canonical(a), canonical(b))
        : Exprs.test("$0.equals($1)", canonical(a), canonical(b));
  }
}
