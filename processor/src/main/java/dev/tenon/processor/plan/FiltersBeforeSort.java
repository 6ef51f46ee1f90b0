package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves the filters that come straight after a sort to before it, where they cannot fail, so that
 * fewer rows are sorted.
 */
final class FiltersBeforeSort {
  private FiltersBeforeSort() {}

  static Flow apply(Flow flow) {
    if (!(flow.head() instanceof Flow.Sort sort)
        || flow.operations().isEmpty()
        || !(flow.operations().get(0) instanceof RowOp.Filter filter)
        || Effects.canFail(filter)) {
      return flow;
    }
    Flow.Feed feed = sort.feed();
    Expr condition = beforeCrossing(filter.condition(), sort.row(), feed.row());
    if (condition == null) {
      return flow;
    }
    List<RowOp> feeding = new ArrayList<>(feed.flow().operations());
    feeding.add(new RowOp.Filter(condition, filter.site()));
    List<RowOp> rest = flow.operations().subList(1, flow.operations().size());
    if (!rest.isEmpty() && rest.get(0) instanceof RowOp.Count count && count.elements() == null) {
      feeding.add(count);
      rest = rest.subList(1, rest.size());
    }
    Flow.Sort fewer =
        new Flow.Sort(
            new Flow.Feed(new Flow(feed.flow().head(), feeding), feed.row()),
            sort.order(),
            sort.row());
    return apply(new Flow(fewer, rest));
  }

  /**
   * The same value, in terms of what was packed and not of the row that crossed. Null if it has
   * loops or variables of its own.
   */
  private static @Nullable Expr beforeCrossing(Expr value, Var crossed, Expr packed) {
    if (value.equals(crossed)) {
      return packed;
    }
    if (value instanceof Expr.After || value instanceof Expr.Gather || value instanceof Expr.Each) {
      return null;
    }
    List<Expr> parts = new ArrayList<>();
    for (Expr operand : value.operands()) {
      Expr part = beforeCrossing(operand, crossed, packed);
      if (part == null) {
        return null;
      }
      parts.add(part);
    }
    if (value instanceof Expr.Get get && parts.get(0) instanceof Expr.Make make) {
      return make.operands().get(make.type().names().indexOf(get.field()));
    }
    return value.withOperands(parts);
  }
}
