package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.Keys;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import java.util.List;

/** Looks into maps: {@code map[key]}, {@code key in map}, and the entries for {@code explode}. */
public final class Maps {
  private Maps() {}

  /** On a list, with a number, it is {@code at}. */
  static Expr index(Scope scope, ParsedExpr.Index node) {
    if (node.target() instanceof ParsedExpr.FieldName frame
        && scope.owner(frame.name().text()) == null
        && !scope.context().doubts(frame.name().text())
        && node.key() instanceof ParsedExpr.Text column
        && scope.owner(column.value()) != null) {
      throw new Mistake(
          Code.UNKNOWN_FIELD,
          frame.span(),
          "there is no field `" + frame.name() + "`",
          new Advice(
              "a field is named alone: write " + column.value(),
              Mend.path(node.span(), List.of(column.value()))));
    }
    Expr whole = Exprs.listed(Expressions.sound(Expressions.list(scope, node.target())));
    Type type = whole.type().required();
    Type.MapType map = type.innermost() instanceof Type.MapType inner ? inner : null;
    Expr key =
        Expressions.sound(
            map == null
                ? Expressions.check(scope, node.key())
                : Expressions.against(scope, node.key(), map.key()));
    if (type.isCollection() && key.type().required().fitsLong()) {
      Expr list =
          type instanceof Type.SetType
              ? Exprs.lift(whole, set -> Exprs.each(set, element -> element))
              : whole;
      return ListFunctions.at(list, Operands.as(scope, key, Scalar.LONG, node.key().span()));
    } else if (map == null) {
      throw notAMap(node, whole);
    }
    Expr maps = Expressions.require(scope, node.target());
    return Exprs.bind(
        Operands.as(scope, key, map.key().required(), node.key().span()),
        known -> valueOf(scope, maps, known));
  }

  private static Mistake notAMap(ParsedExpr.Index node, Expr target) {
    Type type = target.type().required();
    String text = node.target().span().text();
    Advice advice =
        new Advice(
            type.isCollection()
                ? "a list takes a position, such as " + text + "[0]"
                : "only a map or a list has square brackets");
    if (type.innermost() instanceof Struct && node.key() instanceof ParsedExpr.Text name) {
      advice = Advice.meant(node.span(), text + "." + name.value());
    } else if (type.isText()) {
      advice = new Advice("for a part of a text, write substring(" + text + ", from, to)");
    }
    return new Mistake(
        Code.TYPE_MISMATCH,
        node.span(),
        Operands.describe(node.target(), target) + ", which has no keys",
        advice);
  }

  private static Expr valueOf(Scope scope, Expr maps, Expr key) {
    if (maps.type().required().isCollection()) {
      return Exprs.lift(maps, list -> Exprs.each(list, each -> valueOf(scope, each, key)));
    }
    return Exprs.lift(
        List.of(maps, key),
        known ->
            Exprs.bind(
                known.get(0),
                map -> Exprs.lift(ownKey(scope, map, known.get(1)), own -> get(map, own))));
  }

  static Expr containsKey(Scope scope, Expr map, Expr key, Span span) {
    Type wanted = ((Type.MapType) map.type().required()).key().required();
    return Exprs.holds(
        Exprs.lift(
            List.of(map, Operands.as(scope, key, wanted, span)),
            known ->
                Keys.isPlain(wanted)
                    ? CollectionOperation.CONTAINS_KEY.test(known.get(0), known.get(1))
                    : Exprs.present(ownKey(scope, known.get(0), known.get(1)))));
  }

  /** The map's own key that equals this one. Java's equals would tell 1.0 from 1.00. */
  private static Expr ownKey(Scope scope, Expr map, Expr key) {
    if (Keys.isPlain(key.type())) {
      return key;
    }
    return Exprs.bind(
        key,
        known -> {
          Operations search = new Operations(scope.context());
          Expr each = search.expand(keysOf(map));
          search.filter(scope.context().library().keys().equal(each, known));
          return new Expr.Gather(new Flow(new Flow.Once(), search.list()), each, false);
        });
  }

  /** A list of {@code {key, value}}, in the map's order. */
  public static Expr entries(Expr value) {
    boolean isRequired = !((Type.MapType) value.type().required()).value().isOptional();
    return Exprs.lift(
        value,
        present ->
            Exprs.bind(
                present,
                map ->
                    Exprs.each(
                        keysOf(map),
                        key ->
                            Member.shape(
                                List.of(
                                    new Member("key", key, Origin.fresh()),
                                    new Member(
                                        "value",
                                        isRequired ? Exprs.force(get(map, key)) : get(map, key),
                                        Origin.fresh()))))));
  }

  private static Expr keysOf(Expr map) {
    return CollectionOperation.KEYS.of(new Type.SetType(((Type.MapType) map.type()).key()), map);
  }

  private static Expr get(Expr map, Expr key) {
    Type value = ((Type.MapType) map.type()).value();
    return Exprs.open(
        CollectionOperation.VALUE.of(value.isOptional() ? value : value.optional(), map, key));
  }
}
