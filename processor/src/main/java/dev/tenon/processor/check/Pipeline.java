package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.fold.Accumulators;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TaskOperation;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rows on their way through steps: the flow so far, and the row as a tree of views.
 *
 * <p>A pipeline runs either in stages on an engine, or in place on lists in memory. Steps are
 * written once against this class, and do not know which.
 */
public final class Pipeline {
  private final Context context;

  /** What must run before a flow in place; null for one that runs in stages. */
  private final @Nullable Operations prelude;

  private final @Nullable Scope outer;
  private Flow.Head head;
  private Operations operations;
  private Expr row = Exprs.ERROR;
  private Count count;
  private History history = History.NONE;
  private int box;
  private int restarts;

  /** How many rows there can be. */
  public enum Count {
    ONE,
    AT_MOST_ONE,
    /** At most one, but left over from a collection, and still a list. */
    FIRST,
    MANY
  }

  private Pipeline(
      Context context,
      @Nullable Operations prelude,
      @Nullable Scope outer,
      Flow.Head head,
      Count count) {
    this.context = context;
    this.prelude = prelude;
    this.outer = outer;
    this.head = head;
    this.operations = new Operations(context);
    this.count = count;
  }

  /** The rows of a parameter, in stages. */
  static Pipeline input(Context context, Var parameter, int box) {
    Type type = Container.rowOf(parameter.type());
    Var row = new Var(Var.hintFor(type, "row"), type);
    Count count = Container.of(parameter.type()).isMany() ? Count.MANY : Count.ONE;
    Pipeline rows = new Pipeline(context, null, null, new Flow.Input(parameter, row), count);
    // Seen field by field, the record is not needed as a whole, and so need not be built.
    rows.row =
        type instanceof RecordType record && record.traits().skipUnused()
            ? Member.shape(Member.of(row))
            : row;
    context.log().arrive(rows, box);
    return rows;
  }

  /** One row, in place. */
  public static Pipeline of(Context context, Expr row, @Nullable Scope outer) {
    Pipeline rows =
        new Pipeline(context, new Operations(context), outer, new Flow.Once(), Count.ONE);
    rows.row = row;
    return rows;
  }

  /** The elements of a collection, in place. */
  public static Pipeline over(Context context, Expr collection, @Nullable Scope outer) {
    Pipeline rows = of(context, Exprs.ERROR, outer);
    rows.row = rows.expand(collection);
    return rows;
  }

  /** These same rows, for the steps of an applied method. */
  Pipeline in(Context callee) {
    Pipeline rows = new Pipeline(callee, prelude, null, head, count);
    rows.become(this);
    return rows;
  }

  /** Another collection as a pipeline of this one's kind, or with null one that has no rows yet. */
  public Pipeline alike(@Nullable Pipeline other) {
    Pipeline rows =
        new Pipeline(
            context,
            isInPlace() ? new Operations(context) : null,
            outer,
            new Flow.Once(),
            Count.ONE);
    if (other == null) {
      rows.setMembers(List.of());
    } else if (other.isInPlace() == isInPlace()) {
      rows.become(other);
    } else {
      Accumulators into = Accumulators.keyless(context, "rows");
      Expr list = into.listOf(into.rows(other.row));
      other.operations.list().addAll(into.feed());
      lookInto(other, new Flow.Fold(other.flow(), into.table()));
      rows.row = rows.expand(list);
      rows.history = other.history;
      rows.box = other.box;
    }
    return rows;
  }

  /** Goes on from where another pipeline of the same kind has got to. */
  public void become(Pipeline other) {
    List<RowOp> sofar = other.operations.list();
    head = other.head;
    operations = new Operations(context);
    operations.list().addAll(sofar);
    row = other.row;
    count = other.count;
    history = other.history;
    box = other.box;
    adoptPrelude(other);
  }

  private void adoptPrelude(Pipeline other) {
    if (prelude != null && other.prelude != null && prelude != other.prelude) {
      prelude.list().addAll(other.prelude.list());
      other.prelude.list().clear();
    }
  }

  public Context context() {
    return context;
  }

  public Operations operations() {
    return operations;
  }

  public Expr row() {
    return row;
  }

  public void setRow(Expr row) {
    this.row = row;
  }

  public List<Member> members() {
    return Member.of(row);
  }

  public void setMembers(List<Member> members) {
    row = Member.shape(members);
  }

  public Scope scope() {
    return Scope.of(context, row, history, outer);
  }

  public Count count() {
    return count;
  }

  public void setCount(Count count) {
    this.count = count;
  }

  public History history() {
    return history;
  }

  public void setHistory(History history) {
    this.history = history;
  }

  /** The box in the method's picture that these rows come out of, or 0. */
  public int box() {
    return box;
  }

  void setBox(int box) {
    this.box = box;
  }

  /** Something that stays equal for as long as no filter, loop or operator is added. */
  Object course() {
    return List.of(restarts, operations.list().stream().filter(each -> !each.isFlat()).count());
  }

  public boolean isInPlace() {
    return prelude != null;
  }

  public void filter(Expr condition) {
    context.log().decidesBy(condition, Use.FILTER);
    operations.filter(condition);
    if (count == Count.ONE) {
      count = Count.AT_MOST_ONE;
    }
  }

  public Expr expand(Expr collection) {
    count = Count.MANY;
    return operations.expand(collection);
  }

  /** The current row's origin, to be carried where the engine does not carry it. */
  public Expr origin() {
    return isInPlace()
        ? Exprs.number(Scalar.LONG, 0)
        : operations.temporary("origin", TaskOperation.ORIGIN.onTask(Scalar.LONG));
  }

  /** Makes a carried origin the current row's again. */
  public void restoreOrigin(Operations in, Expr origin) {
    if (!isInPlace()) {
      in.run(Exprs.TRUE, TaskOperation.RESTORE_ORIGIN.onTask(Type.Special.NOTHING, origin));
    }
  }

  /** Ends the flow. The pipeline must be given a new head before it is used again. */
  public Flow flow() {
    return new Flow(head, List.copyOf(operations.list()));
  }

  public void restart(Flow.Head head) {
    restarts++;
    this.head = head;
    this.operations = new Operations(context);
  }

  /**
   * Takes the row, and some other views, through an operator. Gives those others on its far side.
   */
  public List<Expr> cross(List<Expr> others, Crossing crossing) {
    Parcel parcel = new Parcel(Stream.concat(Stream.of(row), others.stream()).toList());
    Var crossed = new Var("row", parcel.type());
    restart(crossing.head(new Flow.Feed(flow(), parcel.packed()), parcel, crossed));
    List<Expr> views = parcel.unpack(crossed);
    row = views.get(0);
    return views.subList(1, views.size());
  }

  /** Makes the operator that rows cross. */
  public interface Crossing {
    Flow.Head head(Flow.Feed feed, Parcel parcel, Var crossed);
  }

  /** Sorts the rows; ties keep their order. */
  public void sort(List<Orders.Key> keys) {
    List<Expr> unused = sort(keys, List.of());
  }

  /** The same, taking some other views along. */
  public List<Expr> sort(List<Orders.Key> keys, List<Expr> others) {
    List<Expr> views =
        Stream.concat(keys.stream().map(Orders.Key::value), others.stream()).toList();
    return cross(
            views,
            (feed, parcel, crossed) ->
                new Flow.Sort(feed, Orders.comparator(parcel, 1, keys), crossed))
        .subList(keys.size(), views.size());
  }

  /** Gives each row's index, from 0. */
  public Var number() {
    Var index = new Var("index", Scalar.LONG);
    cross(List.of(), (feed, parcel, crossed) -> new Flow.Numbered(feed, index, crossed));
    return index;
  }

  /** Goes on with the rows of this pipeline and then those of another. Both rows have one type. */
  public void append(Pipeline other) {
    adoptPrelude(other);
    Var crossed = new Var("row", row.type());
    restart(
        new Flow.Union(
            List.of(new Flow.Feed(flow(), row), new Flow.Feed(other.flow(), other.row)), crossed));
    row = crossed;
    count = Count.MANY;
  }

  /** Makes these rows available any number of times, though they are computed once. */
  public Supplier<Pipeline> share() {
    if (prelude == null) {
      if (!(head instanceof Flow.Input || head instanceof Flow.Shared)
          || !operations.list().isEmpty()) {
        cross(List.of(), (feed, parcel, crossed) -> new Flow.Shared(feed, crossed));
      }
      return copies(null);
    }
    if (isFlat()) {
      prelude.list().addAll(flatOperations());
      restart(new Flow.Once());
      return copies(null);
    }
    Expr list = prelude.temporary("rows", new Expr.Gather(flow(), row, true));
    restart(new Flow.Once());
    row = operations.expand(list);
    return copies(list);
  }

  private Supplier<Pipeline> copies(@Nullable Expr list) {
    Pipeline start = new Pipeline(context, null, outer, head, count);
    start.become(this);
    boolean inPlace = isInPlace();
    return () -> {
      Pipeline copy =
          new Pipeline(
              context, inPlace ? new Operations(context) : null, outer, start.head, start.count);
      copy.become(start);
      if (list != null) {
        copy.restart(new Flow.Once());
        copy.row = copy.operations.expand(list);
      }
      return copy;
    };
  }

  /** Moves what another pipeline in place must run first to before this one. */
  public void runBefore(Pipeline other) {
    adoptPrelude(other);
  }

  /** Ends another pipeline in a fold or a join, which this one can then look into. */
  public void lookInto(Pipeline other, Flow.Head end) {
    if (other.prelude == null) {
      context.bindings().tables().add(end);
    } else {
      adoptPrelude(other);
      requireNonNull(prelude).list().add(new RowOp.Run(new Flow(end, List.of())));
    }
  }

  private boolean isFlat() {
    return (head instanceof Flow.Once || head instanceof Flow.Fold)
        && operations.list().stream().allMatch(RowOp::isFlat);
  }

  private List<RowOp> flatOperations() {
    return head instanceof Flow.Once ? operations.list() : List.of(new RowOp.Run(flow()));
  }

  /** Ends a pipeline in place as a value: a list, or its one row, optional if there may be none. */
  public Expr finish(Lets lets, String field, boolean asList) {
    List<RowOp> before = new ArrayList<>(requireNonNull(prelude).list());
    if (Exprs.isError(row)) {
      return Exprs.ERROR;
    }
    if (asList) {
      List<RowOp> all = operations.list();
      boolean onlyLoops = head instanceof Flow.Once && all.size() == 1 && Effects.isView(row);
      return lets.letAfter(
          before,
          field,
          onlyLoops && all.get(0) instanceof RowOp.Expand loop
              ? new Expr.Each(loop.collection(), loop.element(), row)
              : new Expr.Gather(flow(), row, true));
    }
    if (isFlat()) {
      before.addAll(flatOperations());
      return lets.letAfter(before, field, count == Count.ONE ? row : Exprs.some(row));
    }
    Expr only = lets.letAfter(before, field, new Expr.Gather(flow(), row, false));
    return count == Count.ONE && !row.type().isOptional() ? Exprs.force(only) : only;
  }

  /** Ends a pipeline in place as one expression. */
  public Expr finish(boolean asList) {
    return finish((field, value) -> value, "", asList);
  }
}
