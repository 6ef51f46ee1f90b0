package dev.tenon.processor.plan;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.Var;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts one method's flows into stages, at the operators that need more than a row. */
final class StageCutter {
  private final Liveness liveness;
  private final TypedMethod.Staged method;
  private final List<Flow.Fold> tables;
  private final Map<Var, Operator> sources = new HashMap<>();
  private final IdentityHashMap<Flow.Head, Operator> cut = new IdentityHashMap<>();

  StageCutter(Liveness liveness, TypedMethod.Staged method) {
    this.liveness = liveness;
    this.method = method;
    this.tables = method.tables().stream().map(Flow.Fold.class::cast).toList();
  }

  Operator result() {
    Operator result = feed(method.result());
    // A table that nothing looks into still runs, as its steps may fail.
    List<Operator.Fold> idle =
        tables.stream().filter(table -> !cut.containsKey(table)).map(this::fold).toList();
    if (idle.isEmpty()) {
      return result;
    }
    Var row = new Var("row", result.rows());
    return new Operator.Transform(
        result,
        new Stage(row, null, List.of(), row, null, List.of(), List.of(), null, List.of()),
        idle);
  }

  private Operator feed(Flow.Feed feed) {
    Flow flow = feed.flow();
    boolean idle =
        feed.row().equals(rowOf(flow.head()))
            && flow.operations().stream().noneMatch(liveness::isLive);
    return idle ? head(flow.head()) : stage(flow, feed.row(), null);
  }

  private Operator.Transform stage(Flow written, Expr output, @Nullable Table feeds) {
    Flow flow =
        FiltersBeforeSort.apply(
            new Flow(written.head(), EarlyFilters.apply(liveness, written.operations())));
    Flow.Head head = flow.head();
    Var row = rowOf(head);
    Reads reads = Reads.of(liveness, row, flow.operations(), output);

    List<Flow.Fold> read =
        tables.stream()
            .filter(table -> table.table() != feeds && reads.has(table.table().state()))
            .toList();
    Stage stage =
        new Stage(
            row,
            head instanceof Flow.Numbered numbered ? numbered.index() : null,
            flow.operations(),
            output,
            feeds,
            Stream.concat(method.parameters().stream(), Stream.of(Var.SELF))
                .filter(reads::has)
                .toList(),
            read.stream().map(Flow.Fold::table).toList(),
            null,
            List.of());
    return new Operator.Transform(
        head(head),
        head instanceof Flow.Input input ? onSource(input, stage, reads) : stage,
        read.stream().map(this::fold).toList());
  }

  private Stage onSource(Flow.Input input, Stage stage, Reads reads) {
    Stage planned = ColumnPlanner.apply(liveness, stage, reads);
    boolean hasBounds = planned.columns() != null && !planned.columns().bounds().isEmpty();
    return hasBounds || Container.of(input.parameter().type()) != Container.ROWS
        ? planned
        : planned.withSourceBounds(ColumnBound.onRecords(liveness, stage));
  }

  private Operator.Fold fold(Flow.Fold fold) {
    return (Operator.Fold) head(fold);
  }

  private Operator head(Flow.Head head) {
    Operator known = cut.get(head);
    if (known == null) {
      known = operator(head);
      cut.put(head, known);
    }
    return known;
  }

  private Operator operator(Flow.Head head) {
    Type rows = rowOf(head).type();
    if (head instanceof Flow.Input input) {
      return sources.computeIfAbsent(
          input.parameter(), parameter -> new Operator.Source(parameter, rows));
    } else if (head instanceof Flow.Fold fold) {
      return new Operator.Fold(
          stage(fold.flow(), fold.table().state(), fold.table()), fold.table());
    }
    Operator input = feed(head.feeds().get(0));
    if (head instanceof Flow.Sort sort) {
      return new Operator.Sort(input, sort.order(), rows);
    } else if (head instanceof Flow.Union union) {
      return new Operator.Union(input, feed(union.feeds().get(1)), rows);
    } else if (head instanceof Flow.Limit limit) {
      return new Operator.Limit(input, limit.count(), rows);
    }
    // An engine keeps the rows of any operator that several others consume.
    return head instanceof Flow.Numbered ? new Operator.Numbered(input, rows) : input;
  }

  private static Var rowOf(Flow.Head head) {
    return requireNonNull(head.row(), "a flow in stages starts from a parameter");
  }
}
