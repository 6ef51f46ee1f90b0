package dev.tenon.processor.plan;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.GroupKey;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A way to run a join: the other side is folded into a table, which gives each row its candidates.
 * What becomes of the row is the same for every way.
 */
abstract class JoinMethod {
  final Join join;
  final Site site;
  final Table table;
  private final List<RowOp> feeding = new ArrayList<>();

  JoinMethod(Join join, List<GroupKey> keys) {
    this.join = join;
    this.site = join.site();
    this.table = new Table(join.other().name() + "Table", keys);
  }

  /** The fold of the other side. */
  abstract Flow.Head build();

  /** What each row does. */
  abstract List<RowOp> probe();

  /** What the table keeps of each row of the other side. */
  abstract Type kept();

  /**
   * What it keeps of the rows that may match.
   *
   * @param inOrder whether they must come in their own order
   */
  abstract Expr candidates(boolean inOrder);

  /** What a match takes from one of those. */
  abstract Expr takenFrom(Expr kept);

  /** All that is still to be tested of one, once {@link Join#candidate} has its value. */
  abstract Expr condition(Expr kept);

  /** The operations that go on as the join's kind says. */
  final List<RowOp> matching() {
    return switch (join.kind()) {
      case INNER -> eachMatch(true);
      case LEFT -> eachMatchOrAbsent();
      case SEMI -> filter(hasMatch());
      case ANTI -> filter(Exprs.not(hasMatch()));
      case NEAREST -> List.of(new RowOp.Let(join.match(), first(false, join.candidate()), site));
      case SINGLE -> throw new IllegalStateException("a look-up has only keys");
    };
  }

  private List<RowOp> eachMatch(boolean inOrder) {
    Var kept = new Var(table.hintFor("row"), kept());
    return Stream.concat(
            Stream.of(
                new RowOp.Expand(kept, candidates(inOrder)),
                new RowOp.Let(join.candidate(), takenFrom(kept), null)),
            filter(condition(kept)).stream())
        .toList();
  }

  private Expr first(boolean inOrder, Expr value) {
    return new Expr.Gather(new Flow(new Flow.Once(), eachMatch(inOrder)), value, false);
  }

  /** The order shows only if the condition fails for some pair. */
  Expr hasMatch() {
    return Exprs.present(first(Effects.canFail(join.condition()), Exprs.TRUE));
  }

  /** It asks first whether there is a match, so that the matches need not fit in memory. */
  private List<RowOp> eachMatchOrAbsent() {
    Var matches = new Var(table.hintFor("matches"), Scalar.BOOLEAN);
    Var kept = new Var(table.hintFor("row"), kept().optional());
    Expr condition = condition(Exprs.force(kept));
    Expr taken = takenFrom(Exprs.force(kept));
    List<RowOp> operations = new ArrayList<>();
    operations.add(new RowOp.Let(matches, hasMatch(), site));
    operations.add(
        new RowOp.Expand(
            kept,
            CollectionOperation.MATCHES_OR_ONE_ABSENT.of(
                iterable(kept.type()), candidates(true), matches)));
    if (!condition.equals(Exprs.TRUE)) {
      operations.addAll(
          filter(
              Exprs.or(
                  Exprs.not(matches),
                  Exprs.after(List.of(new RowOp.Let(join.candidate(), taken, null)), condition))));
    }
    operations.add(new RowOp.Let(join.match(), Exprs.when(Exprs.present(kept), taken), site));
    return operations;
  }

  static Type iterable(Type element) {
    return Type.Opaque.of("java.lang.Iterable", element);
  }

  /** A new accumulator, which each row of the other side feeds. */
  final Expr fed(String purpose, Expr empty, Expr group, Expr... values) {
    Expr slot = table.add(purpose, empty);
    feeding.add(
        new RowOp.Do(
            Exprs.TRUE,
            Accumulator.Method.ADD.on(Type.Special.NOTHING, slot, group, values),
            site));
    return slot;
  }

  /** Feeds the other rows for which a condition holds, after some operations. */
  final Flow.Head fold(Expr condition, List<RowOp> first) {
    Flow other = join.other().rows().flow();
    List<RowOp> operations =
        Stream.of(other.operations(), filter(condition), first, feeding)
            .flatMap(List::stream)
            .toList();
    return new Flow.Fold(new Flow(other.head(), operations), table);
  }

  final List<RowOp> filter(Expr condition) {
    return condition.equals(Exprs.TRUE) ? List.of() : List.of(new RowOp.Filter(condition, site));
  }
}
