package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Takes the filters with which a stage starts out of it, as far as nothing can fail or has an
 * effect.
 */
final class LeadingTests {
  /** Each is a pass over the batch, and a method. */
  private static final int MOST_TESTS = 12;

  private final Liveness liveness;
  private final Stage stage;
  private final List<Column> columns;
  private final List<RowOp> lets = new ArrayList<>();
  private final List<RowOp> rest;
  private final List<RowTest> tests = new ArrayList<>();

  LeadingTests(Liveness liveness, Stage stage, List<Column> columns) {
    this.liveness = liveness;
    this.stage = stage;
    this.columns = columns;
    rest = new ArrayList<>(stage.operations().stream().filter(liveness::isLive).toList());
    while (!rest.isEmpty() && tests.size() < MOST_TESTS && take(rest.get(0))) {
      rest.remove(0);
    }
    addKeyTest();
  }

  List<RowTest> tests() {
    return tests;
  }

  /** What is left to do for a row that passes them. */
  List<RowOp> rest() {
    return Stream.concat(lets.stream(), rest.stream()).toList();
  }

  /** The conditions that a condition joins by {@code &&}. */
  static List<Expr> conjuncts(Expr condition) {
    return condition instanceof Expr.If both && both.otherwise().equals(Exprs.FALSE)
        ? Stream.concat(conjuncts(both.condition()).stream(), conjuncts(both.then()).stream())
            .toList()
        : List.of(condition);
  }

  private boolean take(RowOp operation) {
    if (operation instanceof RowOp.Let let && isPure(let.value())) {
      return lets.add(let);
    } else if (operation instanceof RowOp.Count count
        && count.elements() == null
        && !tests.isEmpty()) {
      RowTest last = tests.remove(tests.size() - 1);
      List<Integer> counts =
          Stream.concat(last.counts().stream(), Stream.of(count.step())).toList();
      return tests.add(new RowTest(last.site(), last.condition(), counts, null));
    }
    return operation instanceof RowOp.Filter filter && take(filter);
  }

  private boolean take(RowOp.Filter filter) {
    List<Expr> parts = conjuncts(filter.condition());
    int taken =
        (int) parts.stream().takeWhile(part -> isPure(part) && !repeatsLookUp(part)).count();
    for (int from = 0, to; from < taken; from = to) {
      Expr condition = parts.get(from);
      List<Column> own = columnsOf(condition);
      boolean isLast = tests.size() == MOST_TESTS - 1;
      for (to = from + 1;
          to < taken && (isLast || own.containsAll(columnsOf(parts.get(to))));
          to++) {
        condition = Exprs.and(condition, parts.get(to));
      }
      tests.add(new RowTest(filter.site(), withLets(condition), List.of(), null));
    }
    if (taken < parts.size()) {
      rest.set(
          0,
          new RowOp.Filter(
              parts.stream().skip(taken).reduce(Exprs::and).orElseThrow(), filter.site()));
    }
    return taken == parts.size();
  }

  private boolean isPure(Expr value) {
    Reads reads = reads(List.of(), value);
    return !Effects.canFail(value)
        && !Effects.readsClass(value)
        && Stream.of(
                Var.TASK,
                Var.WARNINGS,
                Var.SELF,
                stage.index(),
                stage.feeds() == null ? null : stage.feeds().state())
            .filter(Objects::nonNull)
            .noneMatch(reads::has);
  }

  /** Whether a condition looks into a table for something that a later step needs too. */
  private boolean repeatsLookUp(Expr condition) {
    Reads own = reads(lets, condition);
    Reads later =
        reads(Stream.concat(lets.stream(), rest.stream().skip(1)).toList(), stage.output());
    return stage.tables().stream()
        .anyMatch(table -> own.has(table.state()) && later.has(table.state()));
  }

  /** Before an inner join, drops the rows whose key the other side lacks. */
  private void addKeyTest() {
    RowOp next = rest.isEmpty() ? null : rest.get(0);
    if (!(next instanceof RowOp.Expand || next instanceof RowOp.Count)
        || next.operands().isEmpty()
        || !next.operands().get(0).is(Accumulator.Method.GET)) {
      return;
    }
    List<Expr> call = next.operands().get(0).operands();
    Expr group = call.get(1).operands().get(0);
    for (Table table : stage.tables()) {
      for (RowOp operation : lets) {
        if (call.get(0).operands().contains(table.state())
            && operation instanceof RowOp.Let let
            && let.variable() == group
            && let.site() != null) {
          Expr found = Exprs.compare(Comparison.AT_LEAST, group, Exprs.number(0));
          tests.add(new RowTest(let.site(), withLets(found), List.of(), table));
        }
      }
    }
  }

  private Expr withLets(Expr condition) {
    Flow.Feed needed = UnusedVariables.remove(liveness, lets, condition);
    return Exprs.after(needed.flow().operations(), needed.row());
  }

  private List<Column> columnsOf(Expr condition) {
    return columns.stream().filter(reads(lets, condition)::has).toList();
  }

  private Reads reads(List<RowOp> operations, Expr value) {
    return Reads.of(liveness, stage.row(), operations, value);
  }
}
