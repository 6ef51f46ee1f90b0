package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.check.StepLog;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.fold.Accumulators;
import dev.tenon.processor.check.fold.Grouping;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.TaskOperation;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code distinct}, {@code deduplicate} and {@code unique}: one row is kept of each group. */
final class DeduplicateSteps {
  /** The places in a parcel. */
  private static final int ROW = 0;

  private static final int ORIGIN = 1;
  private static final int INDEX = 2;
  private static final int ORDER = 3;

  private DeduplicateSteps() {}

  static void distinct(Pipeline rows) {
    rows.context().usage().useFieldsOf(rows.row().type());
    List<Expr> fields =
        rows.members().stream().map(member -> Expressions.sound(member.value())).toList();
    // Rows without fields are all alike, but there may be none.
    keepOne(rows, fields.isEmpty() ? List.of(Exprs.TRUE) : fields, null, false);
  }

  static void unique(Pipeline rows, Step.Unique step) {
    report(rows, new Step.Deduplicate(step.keys(), null, false, null), false);
  }

  static void deduplicate(Pipeline rows, Step.Deduplicate step) {
    if (step.conflict() != null) {
      report(rows, step, step.conflict().warn());
    } else {
      keepOne(rows, GroupKeys.of(rows, step.keys()).values(), step.order(), step.last());
    }
  }

  private static void keepOne(
      Pipeline rows, List<Expr> keys, Step.@Nullable SortKey by, boolean last) {
    Grouping groups = new Grouping(rows, keys);
    List<Orders.Key> order = OrderSteps.keys(rows, Stream.ofNullable(by).toList());
    Parcel parcel = parcel(rows, Exprs.number(0), order);
    Expr kept = kept(groups, parcel, parcel.packed(), order, last);
    groups.drain();
    arrive(rows, parcel.unpack(rows.operations().temporary("kept", kept)));
  }

  private static Parcel parcel(Pipeline rows, Expr index, List<Orders.Key> order) {
    return new Parcel(
        Stream.concat(
                Stream.of(rows.row(), rows.origin(), index), order.stream().map(Orders.Key::value))
            .toList());
  }

  private static Expr kept(
      Grouping groups, Parcel parcel, Expr packed, List<Orders.Key> order, boolean last) {
    Accumulators into = groups.accumulators();
    return Exprs.force(
        order.isEmpty()
            ? into.pick(last, last ? Exprs.TRUE : groups.isFirst(), packed)
            : into.least(Orders.comparator(parcel, ORDER, order), Exprs.TRUE, packed));
  }

  private static void arrive(Pipeline rows, List<Expr> parcel) {
    rows.restoreOrigin(rows.operations(), parcel.get(ORIGIN));
    rows.setRow(parcel.get(ROW));
  }

  /**
   * Keeps every row until its group is whole, and then reports the dropped ones in their input
   * order.
   */
  private static void report(Pipeline rows, Step.Deduplicate step, boolean warn) {
    Pipeline.Count count = rows.count();
    Var number = rows.number();
    Grouping groups = new Grouping(rows, GroupKeys.of(rows, step.keys()).values());
    List<Orders.Key> order = OrderSteps.keys(rows, Stream.ofNullable(step.order()).toList());
    Parcel parcel = parcel(rows, number, order);
    Expr packed = rows.operations().hold("candidate", parcel.packed());
    Expr winner = kept(groups, parcel, packed, order, step.last());
    Expr all = groups.accumulators().listOf(groups.accumulators().rows(packed));
    groups.drain();

    List<Expr> kept = parcel.unpack(rows.operations().temporary("kept", winner));
    Expr list = rows.operations().temporary("candidates", all);
    Expr firstIndex =
        parcel
            .unpack(rows.operations().temporary("first", Exprs.elementAt(list, Exprs.number(0))))
            .get(INDEX);
    List<Expr> own = parcel.unpack(rows.expand(list));
    arrive(rows, own);
    Expr isKept =
        rows.operations()
            .temporary("isKept", Exprs.compare(Comparison.EQUAL, own.get(INDEX), kept.get(INDEX)));
    Expr complaint =
        rows.operations()
            .temporary(
                "complaint", Exprs.when(Exprs.not(isKept), complaint(rows, step, own, kept)));
    // Whatever the complaint, only the kept row goes on, so neither filter is one for lineage.
    StepLog log = rows.context().log();
    log.forWarning(() -> rows.filter(Exprs.or(isKept, Exprs.present(complaint))));

    Expr place =
        rows.operations().temporary("place", Exprs.choose(isKept, firstIndex, own.get(INDEX)));
    Expr sorted = rows.sort(List.of(new Orders.Key(place, false)), List.of(complaint)).get(0);
    String code = step.conflict() == null ? "duplicate" : "conflict";
    if (warn) {
      rows.operations()
          .warn(Exprs.present(sorted), code, "", Exprs.absent(Scalar.STRING), Exprs.force(sorted));
    } else {
      rows.operations()
          .reject(
              Exprs.present(sorted), code, "", Exprs.absent(Scalar.STRING), Exprs.force(sorted));
    }
    log.forWarning(() -> rows.filter(Exprs.not(Exprs.present(sorted))));
    rows.setCount(count);
  }

  /** What is wrong with dropping the current row, which is absent if nothing is. */
  private static Expr complaint(
      Pipeline rows, Step.Deduplicate step, List<Expr> own, List<Expr> kept) {
    Scope scope = rows.scope();
    Expr key = GroupKeys.in(scope, step.keys()).show();
    Step.Conflict conflict = step.conflict();
    if (conflict == null) {
      return Exprs.joined(
          key, Exprs.text(" at "), place(rows, own), Exprs.text(" repeats "), place(rows, kept));
    }
    List<FieldPath> compared =
        conflict.fields() != null
            ? Selections.resolve(scope, conflict.fields())
            : scope.struct().names().stream()
                .map(name -> FieldPath.of(new Name(name, step.keys().span())))
                .toList();
    Expr differing = Exprs.absent(Scalar.STRING);
    for (int i = compared.size() - 1; i >= 0; i--) {
      FieldPath path = compared.get(i);
      Expr same =
          rows.context()
              .library()
              .keys()
              .equal(
                  Paths.read(scope, path).value(),
                  Paths.read(scope.withRow(kept.get(ROW)), path).value());
      differing =
          Exprs.choose(Exprs.not(same), Exprs.some(Exprs.text("`" + path + "`")), differing);
    }
    return Exprs.lift(
        differing,
        field ->
            Exprs.joined(
                key,
                Exprs.text(" at "),
                place(rows, own),
                Exprs.text(" differs in "),
                field,
                Exprs.text(" from the row kept, at "),
                place(rows, kept)));
  }

  private static Expr place(Pipeline rows, List<Expr> parcel) {
    return rows.isInPlace()
        ? Exprs.message("element ", parcel.get(INDEX))
        : TaskOperation.PLACE.onTask(Scalar.STRING, parcel.get(ORIGIN));
  }
}
