package dev.tenon.processor.check.step;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.expr.Builtins;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.expr.Operands;
import dev.tenon.processor.check.fold.Accumulators;
import dev.tenon.processor.check.fold.Aggregating;
import dev.tenon.processor.check.fold.Amounts;
import dev.tenon.processor.check.fold.Feeding;
import dev.tenon.processor.check.fold.Grouping;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Parts;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.TaskOperation;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code window}: rows are numbered, gathered into groups and sorted, get their new fields, and go
 * back into their first order. The arguments of its functions are computed before all that, so that
 * a row that they make bad is in no window.
 */
final class WindowStep implements Aggregating {
  private final Pipeline rows;
  private final Scope before;
  private final Feeding feeding;
  private final @Nullable WindowFrame frame;
  private final Var position = new Var("position", Scalar.INT);
  private final Var size = new Var("size", Scalar.INT);
  private final Map<Expr, Var> carried = new LinkedHashMap<>();
  private final Map<Boolean, Var> ranks = new LinkedHashMap<>();
  private final Set<String> overwritten = new HashSet<>();
  private final Set<String> made = new HashSet<>();
  private final List<Neighbour> neighbours = new ArrayList<>();

  /** A carried value of the row at another position, which is absent if there is no such row. */
  private record Neighbour(Var variable, Var value, Expr position) {}

  private WindowStep(Pipeline rows, Step.Window step) {
    this.frame = step.frame().isEmpty() ? null : new WindowFrame(rows);
    this.rows = rows;
    this.before = rows.scope();
    this.feeding =
        new Feeding(
            before,
            rows.operations(),
            frame == null ? Accumulators.ofWindow(rows.context()) : frame.accumulators(),
            Exprs.TRUE,
            true,
            this::carry);
  }

  static void check(Pipeline rows, Step.Window step) {
    Pipeline.Count count = rows.count();
    Var index = rows.number();
    new WindowStep(rows, step).lower(step, index);
    rows.setCount(count);
  }

  private void lower(Step.Window step, Var index) {
    Grouping groups = new Grouping(rows, GroupKeys.of(rows, step.keys()).values());
    List<Orders.Key> order = OrderSteps.keys(rows, step.order());
    FrameWidths widths = frame == null ? null : FrameWidths.of(before, step, order);
    Expr origin = carry(rows.origin());
    Expr inputOrder = carry(index);
    List<Member> members = Member.of(carry(rows.row()));
    Operations results = new Operations(rows.context());
    for (Step.Assignment assignment : step.assignments()) {
      feeding.into().serve(assignment.target().last().text());
      Expr value =
          Expressions.check(
              before.withRow(Member.shape(members)).withAggregating(this), assignment.value());
      put(members, assignment, value, results);
    }

    Parcel parcel =
        new Parcel(
            Stream.concat(carried.keySet().stream(), order.stream().map(Orders.Key::value))
                .toList());
    Expr gathered = groups.accumulators().rows(parcel.packed());
    Expr group = groups.accumulators().listOf(gathered);
    groups.drain();
    Operations operations = rows.operations();
    Supplier<Expr> comparator = () -> Orders.comparator(parcel, carried.size(), order);
    Expr list =
        operations.temporary(
            "members",
            order.isEmpty()
                ? group
                : groups
                    .accumulators()
                    .read(group.type(), gathered, Accumulator.Method.SORTED, comparator.get()));
    operations.assign(size, "", Exprs.size(list));
    ranks.forEach(
        (dense, all) ->
            operations.assign(
                all,
                "",
                CollectionOperation.RANKS.of(
                    all.type(), list, comparator.get(), dense ? Exprs.TRUE : Exprs.FALSE)));

    WindowFrame.Loader loader =
        (into, at, feed) -> load(into, Exprs.elementAt(list, at), parcel, feed);
    if (frame != null) {
      frame.start(
          requireNonNull(widths), list, member -> parcel.unpack(member).get(carried.size()));
    } else if (!feeding.into().table().slots().isEmpty()) {
      operations.list().add(new RowOp.Start(feeding.into().table()));
      if (order.isEmpty()) {
        feedWholeGroup(loader);
      }
    }
    operations.list().add(new RowOp.Range(position, size));
    if (frame != null) {
      frame.moveTo(position, loader);
    }
    load(operations, Exprs.elementAt(list, position), parcel, null);
    rows.restoreOrigin(operations, origin);
    if (frame == null && !order.isEmpty()) {
      operations.list().addAll(feed(rows, feeding.into()));
    }
    for (Neighbour neighbour : neighbours) {
      Expr other = Exprs.call(FunctionKind.AT, parcel.type().optional(), list, neighbour.position);
      int slot = List.copyOf(carried.values()).indexOf(neighbour.value);
      operations.assign(
          neighbour.variable, "", Exprs.lift(other, present -> parcel.unpack(present).get(slot)));
    }
    operations.list().addAll(results.list());
    rows.setMembers(members);
    if (step.keys() != null || !order.isEmpty()) {
      rows.sort(List.of(new Orders.Key(inputOrder, false)));
    }
  }

  /** A field that the row had keeps its place. Later items see its new value. */
  private void put(
      List<Member> members, Step.Assignment assignment, Expr value, Operations results) {
    Name name = assignment.target().last();
    made.add(name.text());
    int index = assignment.target().parent().isEmpty() ? Member.indexOf(members, name.text()) : -1;
    if (index < 0 || before.struct().field(name.text()) == null || !overwritten.add(name.text())) {
      members.add(GroupSteps.result(rows, members, assignment, value, results));
      return;
    }
    Member old = members.get(index);
    rows.context().observer().field(name, requireNonNull(before.struct().field(name.text())));
    rows.context().computed(old.origin(), assignment.value());
    rows.context().assigned(old.origin(), name.span());
    members.set(index, old.with(results.let(name.text(), value)));
  }

  private void feedWholeGroup(WindowFrame.Loader loader) {
    Operations whole = new Operations(rows.context());
    List<RowOp> feed = feed(rows, feeding.into());
    loader.load(whole, whole.range("position", size), feed);
    whole.list().addAll(feed);
    rows.operations().list().add(new RowOp.Run(new Flow(new Flow.Once(), whole.list())));
  }

  /** What feeds one row to some accumulators, whose values may then go to disk. */
  static List<RowOp> feed(Pipeline rows, Accumulators into) {
    Operations feed = new Operations(rows.context());
    feed.list().addAll(into.feed());
    Table table = into.table();
    if (!rows.isInPlace() && table.collects()) {
      feed.run(
          Exprs.TRUE, TaskOperation.KEEP_WITHIN_MEMORY.onTask(Type.Special.NOTHING, table.state()));
    }
    return feed.list();
  }

  /**
   * Gives what was carried the values of one of the group's rows: all of it, or what some
   * operations read.
   */
  private void load(
      Operations operations, Expr member, Parcel parcel, @Nullable List<RowOp> readers) {
    Set<Expr> read = new HashSet<>(readers == null ? carried.values() : Set.of());
    Stream.ofNullable(readers).flatMap(List::stream).forEach(reader -> Parts.of(reader, read::add));
    Iterator<Expr> values = parcel.unpack(operations.temporary("member", member)).iterator();
    for (Var variable : carried.values()) {
      Expr value = values.next();
      if (read.contains(variable)) {
        operations.assign(variable, "", value);
      }
    }
  }

  /** A view from before the grouping, as it is seen after. */
  private Expr carry(Expr view) {
    if (view instanceof Expr.Make make) {
      return new Expr.Make(make.type(), make.operands().stream().map(this::carry).toList());
    }
    return view instanceof Expr.Literal || view.is(ValueOperation.FOLDED)
        ? view
        : variableFor(view);
  }

  private Var variableFor(Expr view) {
    return carried.computeIfAbsent(view, unused -> new Var(Exprs.nameOf(view), view.type()));
  }

  @Override
  public Scope rows() {
    return before;
  }

  @Override
  public boolean isWindow() {
    return true;
  }

  @Override
  public Expr call(Scope scope, ParsedExpr.Call call) {
    FunctionKind function = requireNonNull(FunctionKind.of(call.name().text()));
    refuseOwnResults(call);
    if (function.group() == FunctionKind.Group.AGGREGATE) {
      return feeding.call(scope, call);
    }
    Builtins.requireArity(scope, call, function);
    return switch (function) {
      case ROW_NUMBER -> ValueOperation.OFFSET_FORWARD.of(Scalar.INT, position, Exprs.number(1));
      case RANK, DENSE_RANK -> rank(function);
      case LAG -> neighbour(scope, call, ValueOperation.OFFSET_BACK);
      case LEAD -> neighbour(scope, call, ValueOperation.OFFSET_FORWARD);
      default -> throw new IllegalStateException("nothing lowers " + function.word());
    };
  }

  /** Other rows are seen as they came in, which for an overwritten field would go unnoticed. */
  private void refuseOwnResults(ParsedExpr.Call call) {
    for (Name name :
        call.arguments().stream().limit(1).flatMap(value -> value.fieldNames().stream()).toList()) {
      if (overwritten.contains(name.text())
          || (made.contains(name.text()) && before.owner(name.text()) == null)) {
        throw new Mistake(
            Code.MISPLACED,
            name.span(),
            "`" + call.name() + "` cannot read the `" + name + "` that this window makes",
            "move this to a second `window` after it"
                + (overwritten.contains(name.text())
                    ? "; for the old values, put it before `" + name + " = ...`"
                    : ""));
      }
    }
  }

  private Expr rank(FunctionKind function) {
    Var all =
        ranks.computeIfAbsent(
            function == FunctionKind.DENSE_RANK,
            dense -> new Var(function.word() + "s", Type.Opaque.of("dev.tenon.spi.fold.Ranks")));
    return CollectionOperation.RANK_AT.of(Scalar.INT, all, position);
  }

  private Expr neighbour(Scope scope, ParsedExpr.Call call, ValueOperation offset) {
    List<ParsedExpr> arguments = call.arguments();
    Expr value =
        rows.operations().temporary("value", Expressions.require(before, arguments.get(0)));
    Expr distance =
        arguments.size() < 2
            ? Exprs.number(Scalar.LONG, 1)
            : carry(
                rows.operations().temporary("distance", Amounts.rows(before, arguments.get(1))));
    Expr at = offset.of(Scalar.LONG, position, distance);
    Var found = new Var(call.name().text(), value.type().optional());
    neighbours.add(new Neighbour(found, variableFor(value), at));
    if (arguments.size() < 3) {
      return found;
    }
    List<Expr> both =
        List.of(
            value.type().isOptional() ? found : Exprs.force(found),
            Expressions.require(scope, arguments.get(2)));
    List<Expr> alike =
        Operands.unify(
            scope,
            both,
            List.of(arguments.get(0).span(), arguments.get(2).span()),
            "the value and its default");
    return Exprs.choose(
        Exprs.and(
            Exprs.compare(Comparison.AT_LEAST, at, Exprs.number(0)),
            Exprs.compare(Comparison.LESS, at, size)),
        alike.get(0),
        alike.get(1));
  }
}
