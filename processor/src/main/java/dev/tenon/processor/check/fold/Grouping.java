package dev.tenon.processor.check.fold;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;

/** Folds the rows of a pipeline into groups, and then goes on once for each group. */
public final class Grouping {
  private final Pipeline rows;
  private final List<Expr> keys;
  private final Var group = new Var("group", Scalar.INT);
  private final Var groupsBefore = new Var("groupsBefore", Scalar.INT);
  private final Accumulators accumulators;
  private final Operations atGroup;

  /**
   * Starts a fold.
   *
   * @param keys views. Without any there is always exactly one group.
   */
  public Grouping(Pipeline rows, List<Expr> keys) {
    this.rows = rows;
    this.keys = keys;
    keys.forEach(key -> rows.context().log().decidesBy(key, Use.GROUP));
    this.atGroup = new Operations(rows.context());
    this.accumulators =
        new Accumulators(
            rows.context(),
            KeyLayout.table("groups", keys),
            keys.isEmpty() ? Exprs.number(0) : group);
  }

  public Accumulators accumulators() {
    return accumulators;
  }

  /** Whether the row that is being fed is its group's first. */
  public Expr isFirst() {
    return keys.isEmpty() ? Exprs.TRUE : Exprs.compare(Comparison.EQUAL, group, groupsBefore);
  }

  /**
   * The keys as they are seen for each group: as its first row had them. It takes that row's origin
   * too.
   */
  public List<Member> keep(List<Member> members) {
    if (!rows.isInPlace()) {
      Expr origins = accumulators.plain("FirstOrigin", isFirst(), rows.origin());
      rows.restoreOrigin(atGroup, accumulators.read(Scalar.LONG, origins, "get"));
    }
    if (members.isEmpty()) {
      return new ArrayList<>();
    }
    Parcel parcel = new Parcel(List.of(Member.shape(members)));
    Expr kept = Exprs.force(accumulators.pick(false, isFirst(), parcel.packed()));
    return Member.of(
        parcel
            .unpack(atGroup.temporary(members.size() == 1 ? members.get(0).name() : "keys", kept))
            .get(0));
  }

  /** Ends the feeding. The caller must then give the pipeline its new row. */
  public void drain() {
    Table table = accumulators.table();
    accumulators.tryGetters(rows.operations());
    if (!keys.isEmpty()) {
      KeyLayout.noteProbe(rows.context(), table, keys, false);
      rows.operations().assign(groupsBefore, "", Exprs.op(Scalar.INT, "$0.size()", table.state()));
      rows.operations().assign(group, "", KeyLayout.group(rows.context(), table, "add", keys));
    }
    rows.operations().list().addAll(accumulators.feed());
    rows.restart(new Flow.Fold(rows.flow(), table));
    if (!keys.isEmpty()) {
      // An engine shares a state's groups out among tasks.
      Expr from =
          rows.isInPlace() ? Exprs.number(0) : Exprs.op(Scalar.INT, "$0.firstGroup()", Var.TASK);
      Expr to =
          rows.isInPlace()
              ? Exprs.op(Scalar.INT, "$0.size()", table.state())
              : Exprs.op(Scalar.INT, "$0.endGroup()", Var.TASK);
      rows.operations().list().add(new RowOp.Range(group, from, to));
    }
    rows.operations().list().addAll(atGroup.list());
  }
}
