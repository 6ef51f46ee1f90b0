package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.fold.Amounts;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.FrameOperation;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * How far a window's frame reaches, in rows or in seconds. Each width is 0 where it does not.
 *
 * @param inTime whether they are seconds along the first sort key
 */
record FrameWidths(Expr back, Expr ahead, boolean inTime) {
  private static final long DAY = 86_400;
  private static final Map<String, Long> UNITS =
      Map.of(
          "rows", 1L, "seconds", 1L, "minutes", 60L, "hours", 3600L, "days", DAY, "weeks", 7 * DAY);

  static FrameWidths of(Scope scope, Step.Window step, List<Orders.Key> order) {
    Map<Boolean, Expr> widths = new HashMap<>();
    boolean inTime = !unitOf(step.frame().get(0)).equals("rows");
    for (Step.Reach reach : step.frame()) {
      String unit = unitOf(reach);
      if (unit.equals("rows") == inTime || widths.containsKey(reach.ahead())) {
        throw new Mistake(
            Code.MISPLACED,
            reach.unit().span(),
            "a frame reaches back once and ahead once, both in rows or both in time",
            "write it like `over 3 rows, 2 rows ahead`, or `over 7 days, 7 days ahead`");
      }
      if (inTime) {
        requireTime(step, order, reach, UNITS.getOrDefault(unit, 1L));
      }
      widths.put(reach.ahead(), width(scope, reach, UNITS.getOrDefault(unit, 1L)));
    }
    Expr none = Exprs.number(Scalar.LONG, 0);
    return new FrameWidths(
        widths.getOrDefault(false, none), widths.getOrDefault(true, none), inTime);
  }

  private static String unitOf(Step.Reach reach) {
    String word = reach.unit().text();
    String unit = word.endsWith("s") ? word : word + "s";
    if (!UNITS.containsKey(unit)) {
      throw new Mistake(
          Code.SYNTAX,
          reach.unit().span(),
          "a frame cannot be measured in `" + word + "`",
          Set.of("months", "years").contains(unit)
              ? new Advice(
                  "those differ in length; write days, as in `over 30 days`, or aggregate by month first and write `over 3 rows`")
              : Set.of("preceding", "following").contains(word)
                  ? new Advice(
                      "a frame counts this row too: `2 preceding` is `over 3 rows`, and `2 following` is `over 3 rows ahead`")
                  : Advice.nearMiss(
                      reach.unit().span(),
                      word,
                      new TreeSet<>(UNITS.keySet()),
                      "the units are rows, weeks, days, hours, minutes and seconds"));
    }
    return unit;
  }

  private static void requireTime(
      Step.Window step, List<Orders.Key> order, Step.Reach reach, long seconds) {
    String frame = "`over " + reach.amount().span().text() + " " + reach.unit() + "`";
    if (order.isEmpty()) {
      throw new Mistake(
          Code.MISPLACED,
          reach.unit().span(),
          frame + " needs to know each row's time",
          "put `sort by` and a date or a time before `over`");
    }
    Span key = step.order().get(0).value().span();
    Type type = order.get(0).value().type().required();
    if (!(type instanceof Scalar scalar && scalar.isTemporal()) || type == Scalar.TIME) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          key,
          "`"
              + key.text()
              + "` is "
              + type
              + ", but "
              + frame
              + " needs a date, or a date and time",
          "make one with toDate, toDateTime or fromEpochSeconds; or count rows, as in `over 7 rows`");
    } else if (type == Scalar.DATE && seconds < DAY) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          reach.unit().span(),
          "`" + key.text() + "` is LocalDate, which has no " + reach.unit(),
          "measure the frame in days");
    } else if (order.get(0).descending()) {
      throw new Mistake(
          Code.MISPLACED,
          key,
          frame + " needs the times in rising order",
          "leave `desc` out; for the rows that follow in time, put `ahead` after the unit");
    }
  }

  private static Expr width(Scope scope, Step.Reach reach, long unit) {
    Expr amount = Amounts.whole(scope, reach.amount());
    if (amount instanceof Expr.Literal literal && literal.value() instanceof BigDecimal number) {
      if (number.signum() <= 0) {
        throw new Mistake(
            Code.BAD_LITERAL,
            reach.amount().span(),
            "a frame's width must be at least 1",
            "it counts this row too; for the rows that follow, put `ahead` after the unit");
      }
      return Exprs.number(
          Scalar.LONG, Math.min(number.longValueExact(), Long.MAX_VALUE / unit) * unit);
    }
    return FrameOperation.WIDTH.of(
        Scalar.LONG, amount, Exprs.number(Scalar.LONG, unit), Exprs.text(scope.context().step()));
  }
}
