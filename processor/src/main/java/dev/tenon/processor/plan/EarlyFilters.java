package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.RowOp;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Moves each filter of a stage before the work that it does not depend on. Nothing that can fail,
 * or that has an effect, is passed.
 */
final class EarlyFilters {
  private EarlyFilters() {}

  static List<RowOp> apply(Liveness liveness, List<RowOp> operations) {
    List<RowOp> moved = new ArrayList<>();
    for (RowOp operation : operations) {
      if (operation instanceof RowOp.Filter filter) {
        insert(liveness, filter, moved);
      } else {
        moved.add(operation);
      }
    }
    return moved;
  }

  private static void insert(Liveness liveness, RowOp.Filter filter, List<RowOp> operations) {
    Set<Expr> needed = Collections.newSetFromMap(new IdentityHashMap<>());
    Walk needs = new Walk(liveness, needed::add);
    needs.expression(filter.condition());
    Deque<RowOp> before = new ArrayDeque<>(List.of(filter));
    Deque<RowOp> after = new ArrayDeque<>();
    boolean counts = false;
    while (!operations.isEmpty()) {
      RowOp last = operations.get(operations.size() - 1);
      if (Effects.canFail(last)) {
        break;
      } else if (last instanceof RowOp.Let let && needed.contains(let.variable())) {
        needs.expression(let.value());
        before.addFirst(last);
      } else if (last instanceof RowOp.Let || (!counts && mayPass(filter, needed, last))) {
        after.addFirst(last);
      } else if (!counts
          && last instanceof RowOp.Count count
          && count.elements() == null
          && operations.size() > 1
          && operations.get(operations.size() - 2) instanceof RowOp.Expand loop
          && mayPass(filter, needed, loop)) {
        // The rows that the filter saves from being made are still counted, by the list's size.
        counts = true;
        needs.expression(loop.collection());
        before.addFirst(new RowOp.Count(count.step(), loop.collection()));
        after.addFirst(loop);
        operations.remove(operations.size() - 1);
      } else {
        break;
      }
      operations.remove(operations.size() - 1);
    }
    operations.addAll(before);
    operations.addAll(after);
  }

  /** In a loop, a condition that can fail does so once for each element. */
  private static boolean mayPass(RowOp.Filter filter, Set<Expr> needed, RowOp operation) {
    return operation instanceof RowOp.Expand loop
        && !needed.contains(loop.element())
        && !Effects.canFail(filter);
  }
}
