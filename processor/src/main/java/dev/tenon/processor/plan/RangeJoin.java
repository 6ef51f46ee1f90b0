package dev.tenon.processor.plan;

import static java.util.Map.entry;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.GroupKey;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a join that has bounds: the table is an index, which finds the rows of a key that are within
 * two of them. Any further bounds are tested on those rows.
 */
final class RangeJoin extends JoinMethod {
  private static final Expr GROUP = Exprs.number(0);

  private final Shape entry;
  private final List<Limit> limits = new ArrayList<>();
  private final Limit first;
  private final Limit second;
  private final Expr index;
  private final List<RowOp> probing = new ArrayList<>();

  /** A bound, with the field of an entry and the variable of the row that hold its two values. */
  private record Limit(Join.Bound bound, Field theirs, Var own) {
    boolean isUpper() {
      return bound.order() == Comparison.LESS || bound.order() == Comparison.AT_MOST;
    }

    Expr holdsFor(Expr entry) {
      return Exprs.compareSign(
          bound.order(),
          ValueOperation.COMPARE.of(Scalar.INT, Exprs.get(entry, theirs), Exprs.force(own)));
    }
  }

  RangeJoin(Join join) {
    super(join, List.of());
    Expr taken = join.other().rows().row();
    List<Field> fields = new ArrayList<>(List.of(new Field("row", taken.type(), Origin.fresh())));
    List<Expr> values = new ArrayList<>(List.of(taken));
    for (Join.Bound bound : join.bounds()) {
      Expr value = Exprs.force(bound.theirs());
      if (values.lastIndexOf(value) <= 0) {
        fields.add(new Field("bound" + fields.size(), value.type(), Origin.fresh()));
        values.add(value);
      }
      Var own = new Var(Exprs.nameOf(bound.own()), bound.own().type());
      probing.add(new RowOp.Let(own, bound.own(), site));
      limits.add(new Limit(bound, fields.get(values.lastIndexOf(value)), own));
    }
    entry = new Shape(fields);
    first = limits.get(0);
    // Two bounds in opposite directions enclose a range, and so rule out the most.
    second =
        limits.stream()
            .filter(each -> each.isUpper() != first.isUpper())
            .findFirst()
            .orElse(limits.get(limits.size() - 1));
    index =
        fed(
            "",
            Accumulator.RANGE_INDEX.keeping(entry, order(first), order(second)),
            GROUP,
            keyOf(join.other().keys()),
            new Expr.Make(entry, values));
    probing.addAll(matching());
  }

  /** The order in which the entries within a bound come first. */
  private Expr order(Limit limit) {
    Var a = new Var("a", entry);
    Var b = new Var("b", entry);
    Helper helper =
        new Helper(
            "compareBy" + Words.upperFirst(Exprs.nameOf(limit.bound.theirs())),
            List.of(a, b),
            Scalar.INT,
            false);
    helper.define(
        ValueOperation.COMPARE.of(
            Scalar.INT,
            Exprs.get(limit.isUpper() ? a : b, limit.theirs),
            Exprs.get(limit.isUpper() ? b : a, limit.theirs)));
    return new Expr.Reference(Type.Opaque.of("java.util.Comparator", entry), helper);
  }

  private static Expr keyOf(Join.Keys keys) {
    List<Expr> parts = keys.keys().stream().map(GroupKey::canonical).toList();
    if (parts.size() <= 1) {
      return parts.isEmpty() ? Exprs.absent(Scalar.STRING) : parts.get(0);
    }
    return ValueOperation.TUPLE.of(Type.Opaque.of("java.lang.Object"), Exprs.arguments(parts));
  }

  @Override
  Flow.Head build() {
    Expr hasBounds =
        Exprs.allPresent(join.bounds().stream().map(Join.Bound::theirs).distinct().toList());
    return fold(Exprs.and(join.other().keys().arePresent(), hasBounds), List.of());
  }

  @Override
  List<RowOp> probe() {
    return probing;
  }

  @Override
  Type kept() {
    return entry;
  }

  @Override
  Expr candidates(boolean inOrder) {
    Expr hasBounds = Exprs.allPresent(limits.stream().<Expr>map(Limit::own).toList());
    Accumulator.Method search = inOrder ? Accumulator.Method.GET : Accumulator.Method.NEAREST;
    return Exprs.choose(
        Exprs.and(join.keys().arePresent(), hasBounds),
        search.on(iterable(entry), index, GROUP, keyOf(join.keys()), test(first), test(second)),
        CollectionOperation.EMPTY.of(new Type.ListType(entry)));
  }

  private Expr test(Limit limit) {
    Var each = new Var("entry", entry);
    return new Expr.Lambda(List.of(each), limit.holdsFor(each));
  }

  @Override
  Expr takenFrom(Expr kept) {
    return Exprs.get(kept, entry.fields().get(0));
  }

  @Override
  Expr condition(Expr kept) {
    Expr further =
        limits.stream()
            .filter(each -> !each.equals(first) && !each.equals(second))
            .map(each -> each.holdsFor(kept))
            .reduce(Exprs.TRUE, Exprs::and);
    return Exprs.and(further, join.condition());
  }
}
