package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TypedMethod;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Replaces operations and operators wherever they stand: in stages, and in the flows that run in
 * place inside expressions and generated methods. What it does not change stays the same object.
 */
abstract class FlowRewriter {

  private final IdentityHashMap<Flow.Head, Flow.Head> heads = new IdentityHashMap<>();
  private final Set<Helper> helpers = new HashSet<>();
  private final Deque<Helper> pending = new ArrayDeque<>();

  /** The operations that stand for one. They are rewritten in their turn. */
  List<RowOp> replace(RowOp operation) {
    return List.of(operation);
  }

  /** The operator that stands for one. This is asked once, however many flows start from it. */
  Flow.Head replace(Flow.Head head) {
    return head;
  }

  /** A generated method that it reaches gets its new body in place. */
  final TypedMethod rewrite(TypedMethod method) {
    TypedMethod rewritten = method;
    if (method instanceof TypedMethod.Staged staged) {
      rewritten =
          new TypedMethod.Staged(
              staged.method(),
              staged.parameters(),
              staged.values(),
              feed(staged.result()),
              each(staged.tables(), this::head),
              staged.steps());
    } else {
      reach(((TypedMethod.InPlace) method).entry());
    }
    while (!pending.isEmpty()) {
      Helper helper = pending.remove();
      helper.define(expression(helper.body()));
    }
    return rewritten;
  }

  private void reach(Helper helper) {
    if (helpers.add(helper)) {
      pending.add(helper);
    }
  }

  /** The operations inside it come first, as they define the variables of the rest. */
  Expr expression(Expr value) {
    Expr same = value;
    if (value instanceof Expr.Invoke call) {
      reach(call.helper());
    } else if (value instanceof Expr.After after) {
      List<RowOp> operations = operations(after.operations());
      same =
          isSame(operations, after.operations())
              ? value
              : new Expr.After(operations, after.value());
    } else if (value instanceof Expr.Gather gather) {
      Flow flow = flow(gather.flow());
      same =
          isSame(flow, gather.flow()) ? value : new Expr.Gather(flow, gather.row(), gather.many());
    }
    List<Expr> old = value.operands();
    List<Expr> operands = each(old, this::expression);
    same = isSame(old, operands) ? same : same.withOperands(operands);
    return same instanceof Expr.After after && after.operations().isEmpty() ? after.value() : same;
  }

  List<RowOp> operations(List<RowOp> operations) {
    return each(operations.stream().flatMap(each -> replace(each).stream()).toList(), this::inside);
  }

  final RowOp inside(RowOp operation) {
    if (operation instanceof RowOp.Run run) {
      Flow flow = flow(run.flow());
      return isSame(flow, run.flow()) ? run : new RowOp.Run(flow);
    }
    List<Expr> operands = each(operation.operands(), this::expression);
    return isSame(operands, operation.operands()) ? operation : operation.withOperands(operands);
  }

  private Flow flow(Flow flow) {
    Flow rewritten = new Flow(head(flow.head()), operations(flow.operations()));
    return isSame(rewritten.head(), flow.head())
            && isSame(rewritten.operations(), flow.operations())
        ? flow
        : rewritten;
  }

  final Flow.Feed feed(Flow.Feed feed) {
    Flow flow = flow(feed.flow());
    Expr row = expression(feed.row());
    return isSame(flow, feed.flow()) && isSame(row, feed.row()) ? feed : new Flow.Feed(flow, row);
  }

  private Flow.Head head(Flow.Head head) {
    Flow.Head known = heads.get(head);
    if (known == null) {
      known = replace(head);
      List<Flow.Feed> old = known.feeds();
      List<Flow.Feed> feeds = each(old, this::feed);
      known = isSame(old, feeds) ? known : known.withFeeds(feeds);
      heads.put(head, known);
    }
    return known;
  }

  /** A loop, as a stream would take many frames of the stack for each level of a deep plan. */
  private static <T> List<T> each(List<T> items, UnaryOperator<T> change) {
    List<T> changed = new ArrayList<>(items.size());
    for (T item : items) {
      changed.add(change.apply(item));
    }
    return changed;
  }

  private static boolean isSame(List<?> first, List<?> second) {
    boolean same = first.size() == second.size();
    for (int i = 0; same && i < first.size(); i++) {
      same = isSame(first.get(i), second.get(i));
    }
    return same;
  }

  private static boolean isSame(Object first, Object second) {
    return first == second;
  }
}
