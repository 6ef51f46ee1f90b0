package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.fold.Amounts;
import dev.tenon.processor.check.fold.Grouping;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Use;
import java.util.List;
import java.util.stream.Stream;

/** {@code top}: only the leaders of each group are ever kept. */
final class TopStep {
  private TopStep() {}

  static void check(Pipeline rows, Step.Top step) {
    Expr count = Amounts.rows(rows.scope(), step.count());
    rows.context().log().decidesBy(count, Use.FILTER);
    List<Orders.Key> order = OrderSteps.keys(rows, step.order());
    Grouping groups = new Grouping(rows, GroupKeys.of(rows, step.keys()).values());
    Parcel parcel =
        new Parcel(
            Stream.concat(
                    Stream.of(rows.row(), rows.origin()), order.stream().map(Orders.Key::value))
                .toList());
    Expr leaders =
        groups
            .accumulators()
            .top(
                Orders.comparator(parcel, 2, order),
                Orders.ranker(parcel, 2, order.get(0)),
                Orders.rank(order.get(0)),
                rows.operations().temporary("limit", count),
                parcel.packed());
    groups.drain();
    List<Expr> leader = parcel.unpack(rows.expand(leaders));
    rows.restoreOrigin(rows.operations(), leader.get(1));
    rows.setRow(leader.get(0));
    if (step.keys() == null && OrderSteps.isOne(count)) {
      rows.setCount(Pipeline.Count.FIRST);
    }
  }
}
