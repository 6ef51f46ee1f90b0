package dev.tenon.processor.plan;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Guard;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TaskOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a join on keys: the table has a group for each. Without keys, every row is a candidate. */
final class HashJoin extends JoinMethod {
  private final boolean hasKeys;
  private final Var group;
  private final List<RowOp> probing = new ArrayList<>();
  private @Nullable Expr rows;

  HashJoin(Join join) {
    super(join, join.other().keys().keys());
    this.hasKeys = !join.keys().keys().isEmpty();
    this.group = new Var(table.hintFor("group"), Scalar.INT);
    if (hasKeys) {
      noteProbe(join.other().keys());
      noteProbe(join.keys());
      Expr found =
          Exprs.choose(join.keys().arePresent(), table.find(join.keys().keys()), Exprs.number(-1));
      probing.add(new RowOp.Let(group, found, site));
    }
    if (join.kind() == Join.Kind.SINGLE) {
      single();
    } else if (join.kind() == Join.Kind.LEFT && isOnKeysAlone()) {
      probing.add(new RowOp.Expand(join.match(), Exprs.orOneAbsent(candidates(true))));
    } else {
      probing.addAll(matching());
    }
  }

  @Override
  Flow.Head build() {
    Join.Keys keys = join.other().keys();
    if (!hasKeys) {
      return fold(Exprs.TRUE, List.of());
    }
    Expr made = table.group(keys.keys());
    return fold(
        keys.arePresent(),
        List.of(
            table.slots().isEmpty()
                ? new RowOp.Do(Exprs.TRUE, made, site)
                : new RowOp.Let(group, made, site)));
  }

  @Override
  List<RowOp> probe() {
    return probing;
  }

  @Override
  Type kept() {
    return join.other().rows().row().type();
  }

  /** A key that has no group gathers an empty list. */
  @Override
  Expr candidates(boolean inOrder) {
    if (rows == null) {
      // Flat rows are made anew for each match, which pays in a large table that each row meets a
      // small part of.
      boolean isFlat =
          hasKeys && join.other().staged() && (kept() instanceof Shape || kept().isPrimitive());
      rows =
          fed(
              "match",
              (isFlat ? Accumulator.MATCHES : Accumulator.SPILLABLE_GATHER).keeping(kept()),
              group(),
              join.other().rows().row());
    }
    return read(new Type.ListType(kept()), rows, Accumulator.Method.GET);
  }

  @Override
  Expr takenFrom(Expr kept) {
    return kept;
  }

  @Override
  Expr condition(Expr kept) {
    return join.condition();
  }

  @Override
  Expr hasMatch() {
    return hasKeys && isOnKeysAlone() ? hasGroup() : super.hasMatch();
  }

  private Expr group() {
    return hasKeys ? group : Exprs.number(0);
  }

  private void noteProbe(Join.Keys keys) {
    table.noteProbe(keys.views(), keys.keys(), keys.arePresent());
  }

  private boolean isOnKeysAlone() {
    return join.condition().equals(Exprs.TRUE);
  }

  private Expr hasGroup() {
    return Exprs.compare(Comparison.AT_LEAST, group, Exprs.number(0));
  }

  /** Only a key's first row is kept, and how many it has. */
  private void single() {
    Expr first = fed("match", Accumulator.FIRST.keeping(kept()), group, join.other().rows().row());
    Expr count =
        read(Scalar.LONG, fed("match", Accumulator.COUNT.empty(), group), Accumulator.Method.GET);
    Expr ambiguous =
        Exprs.joined(
            Exprs.message(count, " rows of `" + join.other().name() + "` match "),
            join.shownKeys(),
            places(),
            Exprs.text(", and `bring` takes one; deduplicate them, or use `join`"));
    probing.add(
        new RowOp.Do(
            Exprs.and(hasGroup(), Exprs.compare(Comparison.GREATER, count, Exprs.number(1))),
            Guard.END_RUN.effect(ambiguous),
            site));
    probing.add(
        new RowOp.Let(
            join.match(),
            Exprs.when(hasGroup(), read(kept().optional(), first, Accumulator.Method.GET)),
            site));
  }

  /** Where two of a key's rows came from, if an engine knows that. */
  private Expr places() {
    if (!join.other().staged()) {
      return Exprs.text("");
    }
    Expr origins =
        fed(
            "origin",
            Accumulator.LONG_RANGE.empty(),
            group,
            TaskOperation.ORIGIN.onTask(Scalar.LONG));
    return Exprs.joined(
        Exprs.text(" ("),
        TaskOperation.PLACE.onTask(
            Scalar.STRING, read(Scalar.LONG, origins, Accumulator.Method.MIN)),
        Exprs.text(" and "),
        TaskOperation.PLACE.onTask(
            Scalar.STRING, read(Scalar.LONG, origins, Accumulator.Method.MAX)),
        Exprs.text(")"));
  }

  private Expr read(Type type, Expr slot, Accumulator.Method method) {
    return method.on(type, slot, group());
  }
}
