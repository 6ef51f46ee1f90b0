package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.expr.QuotedFields;
import dev.tenon.processor.check.fold.Amounts;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;

/** {@code sort}, and the steps that go by a row's place: {@code take drop index sample}. */
final class OrderSteps {
  private OrderSteps() {}

  static void sort(Pipeline rows, Step.Sort step) {
    rows.sort(keys(rows, step.keys()));
  }

  /** The keys of an order, computed for the current row. */
  static List<Orders.Key> keys(Pipeline rows, List<Step.SortKey> order) {
    List<Expr> values =
        Expressions.sound(
            order.stream().map(key -> Expressions.check(rows.scope(), key.value())).toList());
    List<Orders.Key> keys = new ArrayList<>();
    for (int i = 0; i < order.size(); i++) {
      Orders.requireOrdered(values.get(i).type(), order.get(i).value().span());
      WithinStep.warnUnlessOfElement(rows, order.get(i).value());
      QuotedFields.warn(rows.scope(), order.get(i).value());
      Expr key = rows.operations().temporary("sortKey", values.get(i));
      rows.context().log().decidesBy(key, Use.SORT);
      keys.add(new Orders.Key(key, order.get(i).descending()));
    }
    return keys;
  }

  static void take(Pipeline rows, Step.Take step) {
    Expr count = Amounts.rows(rows.scope(), step.count());
    rows.context().log().decidesBy(count, Use.FILTER);
    Pipeline.Count before = rows.count();
    // An engine is told the limit before any row is read, and a `let` has no value by then.
    if (count instanceof Expr.Literal
        || (step.count() instanceof ParsedExpr.Parameter name
            && rows.context().bindings().isParameter(name.name()))) {
      rows.cross(List.of(), (feed, parcel, crossed) -> new Flow.Limit(feed, count, crossed));
    } else {
      Var index = rows.number();
      rows.filter(Exprs.compare(Comparison.LESS, index, count));
    }
    if (before == Pipeline.Count.ONE) {
      rows.setCount(Pipeline.Count.AT_MOST_ONE);
    } else if (before == Pipeline.Count.MANY && isOne(count)) {
      rows.setCount(Pipeline.Count.FIRST);
    }
  }

  static boolean isOne(Expr count) {
    return count.equals(Exprs.number(Scalar.LONG, 1));
  }

  static void drop(Pipeline rows, Step.Drop step) {
    Expr count = Amounts.rows(rows.scope(), step.count());
    Var index = rows.number();
    rows.filter(Exprs.compare(Comparison.AT_LEAST, index, count));
  }

  static void index(Pipeline rows, Step.Index step) {
    Paths.requireFree(rows.context(), rows.members(), step.name(), "choose another name");
    Var index = rows.number();
    List<Member> members = rows.members();
    members.add(rows.context().newMember(step.name(), index));
    rows.setMembers(members);
  }

  static void sample(Pipeline rows, Step.Sample step) {
    Expr share =
        Amounts.share(
            rows.scope(), Expressions.require(rows.scope(), step.share()), step.share().span());
    Expr seed =
        step.seed() == null
            ? Exprs.number(Scalar.LONG, 0)
            : Amounts.whole(rows.scope(), step.seed());
    Var index = rows.number();
    rows.filter(ValueOperation.SAMPLED.test(index, seed, share));
  }
}
