package dev.tenon.processor.check.fold;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.GroupKey;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.TableOperation;
import dev.tenon.processor.typed.TaskOperation;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Folds the rows of a pipeline into groups, and then goes on once for each group. */
public final class Grouping {
  private static final int MOST_KEYS_IN_A_NAME = 3;
  private static final int MOST_KEYS_SHOWN = 8;

  private final Pipeline rows;
  private final List<GroupKey> keys;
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
    this.keys = keys.stream().map(rows.context().library().keys()::groupKey).toList();
    keys.forEach(key -> rows.context().log().decidesBy(key, Use.GROUP));
    this.atGroup = new Operations(rows.context());
    this.accumulators =
        new Accumulators(
            rows.context(),
            new Table(nameOf(this.keys), this.keys),
            keys.isEmpty() ? Exprs.number(0) : group);
  }

  /** Such as {@code byCityAndYear}. */
  private static String nameOf(List<GroupKey> keys) {
    if (keys.isEmpty() || keys.size() > MOST_KEYS_IN_A_NAME) {
      return keys.isEmpty() ? "allRows" : "groups";
    }
    return keys.stream()
        .map(key -> Words.upperFirst(key.name()))
        .collect(Collectors.joining("And", "by", ""));
  }

  public Accumulators accumulators() {
    return accumulators;
  }

  /** Whether the row that is being fed is its group's first. */
  public Expr isFirst() {
    return keys.isEmpty() ? Exprs.TRUE : Exprs.compare(Comparison.EQUAL, group, groupsBefore);
  }

  /**
   * The keys as they are seen for each group: as its first row had them. A problem names them, and
   * that row's line.
   */
  public List<Member> keep(List<Member> members) {
    if (rows.isInPlace()) {
      return kept(members);
    }
    Expr origins = accumulators.plain(Accumulator.FIRST_ORIGIN, isFirst(), rows.origin());
    List<Member> kept = kept(members);
    atGroup.run(
        Exprs.TRUE,
        TaskOperation.AT_GROUP.onTask(
            Type.Special.NOTHING,
            accumulators.get(Scalar.LONG, origins),
            new Expr.Lambda(List.of(), named(kept))));
    return kept;
  }

  private static Expr named(List<Member> keys) {
    if (keys.isEmpty()) {
      return Exprs.text("of all rows");
    }
    Expr shown = show(keys.subList(0, Math.min(keys.size(), MOST_KEYS_SHOWN)));
    return keys.size() > MOST_KEYS_SHOWN ? Exprs.joined(shown, Exprs.text(", ...")) : shown;
  }

  /** Some keys with their values, for a message: {@code id = 7, name = "x"}. */
  public static Expr show(List<Member> keys) {
    List<Object> parts = new ArrayList<>();
    for (Member key : keys) {
      boolean printable =
          key.value().type().reachable().stream().noneMatch(Shape.class::isInstance);
      parts.add((parts.isEmpty() ? "" : ", ") + key.name() + (printable ? " = " : ""));
      if (printable) {
        parts.add(key.value());
      }
    }
    return Exprs.message(parts.toArray());
  }

  private List<Member> kept(List<Member> members) {
    Iterator<Member> copies =
        copied(members.stream().filter(member -> plainKey(member) == null).toList()).iterator();
    List<Member> kept = new ArrayList<>();
    for (Member member : members) {
      GroupKey key = plainKey(member);
      kept.add(key == null ? copies.next() : member.with(fromKey(member.name(), key)));
    }
    return kept;
  }

  /** The key that a field is, if the table holds just its value, and so it needs no copy. */
  private @Nullable GroupKey plainKey(Member member) {
    Type type = member.value().type();
    boolean isPlain =
        type == Scalar.INT
            || type == Scalar.LONG
            || type == Scalar.STRING
            || type.equals(Scalar.STRING.optional());
    return isPlain && !Parcel.isKnown(member.value())
        ? keys.stream().filter(key -> key.value().equals(member.value())).findFirst().orElse(null)
        : null;
  }

  private Expr fromKey(String name, GroupKey key) {
    accumulators.serve(name);
    Expr part = accumulators.keyPart(key.value(), key.indexAmong(keys));
    accumulators.serve("");
    return atGroup.temporary(name, part);
  }

  private List<Member> copied(List<Member> members) {
    if (members.isEmpty()) {
      return members;
    }
    Parcel parcel = new Parcel(List.of(Member.shape(members)));
    String name = members.size() == 1 ? members.get(0).name() : "keys";
    accumulators.serve(name);
    Expr kept = Exprs.force(accumulators.pick(false, isFirst(), parcel.packed()));
    accumulators.serve("");
    return Member.of(parcel.unpack(atGroup.temporary(name, kept)).get(0));
  }

  /** Ends the feeding. The caller must then give the pipeline its new row. */
  public void drain() {
    Table table = accumulators.table();
    accumulators.tryGetters(rows.operations());
    if (!keys.isEmpty()) {
      table.noteProbe(keys.stream().map(GroupKey::value).toList(), keys, Exprs.TRUE);
      rows.operations().assign(groupsBefore, "", TableOperation.SIZE.of(Scalar.INT, table.state()));
      rows.operations().assign(group, "", table.group(keys));
    }
    rows.operations().list().addAll(accumulators.feed());
    rows.restart(new Flow.Fold(rows.flow(), table));
    if (!keys.isEmpty()) {
      // An engine shares a state's groups out among tasks.
      Expr from = rows.isInPlace() ? Exprs.number(0) : TaskOperation.FIRST_GROUP.onTask(Scalar.INT);
      Expr to =
          rows.isInPlace()
              ? TableOperation.SIZE.of(Scalar.INT, table.state())
              : TaskOperation.END_GROUP.onTask(Scalar.INT);
      rows.operations().list().add(new RowOp.Range(group, from, to));
    }
    rows.operations().list().addAll(atGroup.list());
  }
}
