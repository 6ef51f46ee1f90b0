package dev.tenon.processor.plan;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Guard;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.TaskOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs a join by folding its other side into a table, in which each row then looks for its keys.
 */
final class HashJoin {

  private final Join join;
  private final Site site;
  private final Table table;
  private final Var group;
  private final List<RowOp> feeding = new ArrayList<>();
  private final List<RowOp> probing = new ArrayList<>();

  HashJoin(Join join) {
    this.join = join;
    this.site = join.site();
    this.table = new Table(join.other().name() + "Table", join.other().keys().keys());
    this.group = new Var(table.hintFor("group"), Scalar.INT);
    noteProbe(join.other().keys());
    noteProbe(join.keys());
    Expr found =
        Exprs.choose(join.keys().arePresent(), table.find(join.keys().keys()), Exprs.number(-1));
    probing.add(new RowOp.Let(group, found, site));
    switch (join.kind()) {
      case INNER -> probing.addAll(eachMatch());
      case LEFT -> probing.add(new RowOp.Expand(join.match(), Exprs.orOneAbsent(matches())));
      case SINGLE -> single();
      case ANTI -> probing.add(new RowOp.Filter(Exprs.not(hasMatch()), site));
    }
  }

  /** The fold of the other side. */
  Flow.Head build() {
    Join.Keys keys = join.other().keys();
    Flow other = join.other().rows().flow();
    List<RowOp> operations = new ArrayList<>(other.operations());
    operations.addAll(filter(keys.arePresent()));
    Expr made = table.group(keys.keys());
    operations.add(
        feeding.isEmpty()
            ? new RowOp.Do(Exprs.TRUE, made, site)
            : new RowOp.Let(group, made, site));
    operations.addAll(feeding);
    return new Flow.Fold(new Flow(other.head(), operations), table);
  }

  /** What each row does. */
  List<RowOp> probe() {
    return probing;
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

  /** A key that has no group gathers an empty list. */
  private Expr candidates() {
    Expr row = join.other().rows().row();
    return read(
        new Type.ListType(row.type()),
        fed("match", Accumulator.SPILLABLE_GATHER.keeping(row.type()), row),
        Accumulator.Method.GET);
  }

  private List<RowOp> eachMatch() {
    return Stream.concat(
            Stream.of(new RowOp.Expand(join.candidate(), candidates())),
            filter(join.condition()).stream())
        .toList();
  }

  private Expr matches() {
    return isOnKeysAlone()
        ? candidates()
        : new Expr.Gather(new Flow(new Flow.Once(), eachMatch()), join.candidate(), true);
  }

  private Expr hasMatch() {
    return isOnKeysAlone()
        ? hasGroup()
        : Exprs.present(new Expr.Gather(new Flow(new Flow.Once(), eachMatch()), Exprs.TRUE, false));
  }

  /** Only a key's first row is kept, and how many it has. */
  private void single() {
    if (!isOnKeysAlone()) {
      throw new IllegalStateException("a look-up has no further condition");
    }
    Expr row = join.other().rows().row();
    Expr first = fed("match", Accumulator.FIRST.keeping(row.type()), row);
    Expr count = read(Scalar.LONG, fed("match", Accumulator.COUNT.empty()), Accumulator.Method.GET);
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
            Exprs.when(hasGroup(), read(row.type().optional(), first, Accumulator.Method.GET)),
            site));
  }

  /** Where two of a key's rows came from, if an engine knows that. */
  private Expr places() {
    if (!join.other().staged()) {
      return Exprs.text("");
    }
    Expr origins =
        fed("origin", Accumulator.LONG_RANGE.empty(), TaskOperation.ORIGIN.onTask(Scalar.LONG));
    return Exprs.joined(
        Exprs.text(" ("),
        TaskOperation.PLACE.onTask(
            Scalar.STRING, read(Scalar.LONG, origins, Accumulator.Method.MIN)),
        Exprs.text(" and "),
        TaskOperation.PLACE.onTask(
            Scalar.STRING, read(Scalar.LONG, origins, Accumulator.Method.MAX)),
        Exprs.text(")"));
  }

  /** A new accumulator, which each row of the other side feeds. */
  private Expr fed(String purpose, Expr empty, Expr... values) {
    Expr slot = table.add(purpose, empty);
    feeding.add(
        new RowOp.Do(
            Exprs.TRUE,
            Accumulator.Method.ADD.on(Type.Special.NOTHING, slot, group, values),
            site));
    return slot;
  }

  private Expr read(Type type, Expr slot, Accumulator.Method method) {
    return method.on(type, slot, group);
  }

  private List<RowOp> filter(Expr condition) {
    return condition.equals(Exprs.TRUE) ? List.of() : List.of(new RowOp.Filter(condition, site));
  }
}
