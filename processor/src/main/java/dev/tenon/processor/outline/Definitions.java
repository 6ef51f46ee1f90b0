package dev.tenon.processor.outline;

import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.Var;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where the variables and the accumulators of one method's body get their values. */
final class Definitions {
  private final Map<Var, List<Expr>> variables = new HashMap<>();
  private final Map<Expr, Feeding> accumulators = new HashMap<>();
  private final Set<Expr> aggregates = new HashSet<>();
  private final Set<Expr> copies = new HashSet<>();
  private final Set<Var> fields = new HashSet<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Expr> pending = new ArrayDeque<>();

  /**
   * How an accumulator is fed.
   *
   * @param flow where that happens
   */
  record Feeding(Expr when, List<Expr> values, Flow flow) {
    /** The lists of one row that it goes through. */
    List<Expr> lists() {
      List<Expr> lists = new ArrayList<>();
      Set<Flow.Head> heads = Collections.newSetFromMap(new IdentityHashMap<>());
      Deque<Flow> flows = new ArrayDeque<>(List.of(flow));
      while (!flows.isEmpty()) {
        Flow next = flows.pop();
        if (next.head() instanceof Flow.Once) {
          lists.addAll(loopsOf(next));
        } else if (heads.add(next.head())) {
          next.head().feeds().forEach(feed -> flows.add(feed.flow()));
        }
      }
      return lists;
    }
  }

  static List<Expr> loopsOf(Flow flow) {
    return flow.operations().stream()
        .filter(RowOp.Expand.class::isInstance)
        .map(loop -> ((RowOp.Expand) loop).collection())
        .toList();
  }

  /** The expressions of which a variable is one, or an element of one. */
  List<Expr> of(Var variable) {
    return variables.getOrDefault(variable, List.of());
  }

  /** The variables that those expressions read. */
  List<Var> variablesIn(Var variable) {
    List<Var> found = new ArrayList<>();
    Deque<Expr> parts = new ArrayDeque<>(of(variable));
    while (!parts.isEmpty()) {
      Expr next = parts.pop();
      if (next instanceof Var read) {
        found.add(read);
      }
      parts.addAll(next.operands());
    }
    return found;
  }

  Feeding feedingOf(Expr accumulator) {
    return accumulators.getOrDefault(
        accumulator, new Feeding(Exprs.TRUE, List.of(), new Flow(new Flow.Once(), List.of())));
  }

  /** Whether a step computes a field in it. */
  boolean isField(Var variable) {
    return fields.contains(variable);
  }

  boolean isAggregate(Expr accumulator) {
    return aggregates.contains(accumulator);
  }

  /** How an aggregate's accumulator uses the values that it is fed. */
  Use useBy(Expr accumulator) {
    return copies.contains(accumulator) ? Use.COPIED : Use.AGGREGATED;
  }

  static boolean isAccumulator(Expr value) {
    return value instanceof Expr.Op op && op.operation() instanceof Table.Slot;
  }

  void add(Expr value) {
    pending.add(value);
    while (!pending.isEmpty()) {
      Expr next = pending.pop();
      if (seen.add(next)) {
        pending.addAll(next.operands());
        if (next instanceof Expr.After after) {
          operations(new Flow(new Flow.Once(), after.operations()));
        } else if (next instanceof Expr.Gather gather) {
          flow(gather.flow());
        } else if (next instanceof Expr.Each each) {
          variables.putIfAbsent(each.element(), List.of(each.list()));
        }
      }
    }
  }

  void add(Flow.Feed feed) {
    flow(feed.flow());
    add(feed.row());
  }

  private void flow(Flow last) {
    Deque<Flow> flows = new ArrayDeque<>(List.of(last));
    while (!flows.isEmpty()) {
      Flow flow = flows.pop();
      Flow.Head head = flow.head();
      operations(flow);
      if (!seen.add(head)) {
        continue;
      }
      List<Expr> rows = head.feeds().stream().map(Flow.Feed::row).toList();
      pending.addAll(rows);
      head.feeds().forEach(feed -> flows.add(feed.flow()));
      if (head instanceof Flow.Input input) {
        variables.put(input.row(), List.of(input.parameter()));
      } else if (head instanceof Flow.Fold fold) {
        aggregates.addAll(fold.table().aggregates());
        if (fold.table().copiesElements()) {
          copies.addAll(fold.table().aggregates());
        }
      } else if (head.row() != null) {
        variables.put(head.row(), rows);
      }
    }
  }

  private void operations(Flow flow) {
    for (RowOp operation : flow.operations()) {
      pending.addAll(operation.operands());
      if (operation instanceof RowOp.Let let) {
        variables.putIfAbsent(let.variable(), List.of(let.value()));
        Site site = let.site();
        if (site != null && !site.field().isEmpty()) {
          fields.add(let.variable());
        }
      } else if (operation instanceof RowOp.Expand loop) {
        variables.putIfAbsent(loop.element(), List.of(loop.collection()));

      } else if (operation instanceof RowOp.Match match) {
        List<Expr> other = List.of(match.join().other().rows().row());
        variables.putIfAbsent(match.join().candidate(), other);
        variables.putIfAbsent(match.join().match(), other);
      } else if (operation instanceof RowOp.Run run) {
        flow(run.flow());
      } else if (operation instanceof RowOp.Start start) {
        aggregates.addAll(start.table().aggregates());
      } else if (operation instanceof RowOp.Do call
          && call.call().operands().size() == 2
          && isAccumulator(call.call().operands().get(0))) {
        List<Expr> arguments = call.call().operands().get(1).operands();
        accumulators.put(
            call.call().operands().get(0),
            new Feeding(
                call.when(),
                // The first is the number of the group.
                arguments.subList(1, arguments.size()),
                flow));
      }
    }
  }
}
