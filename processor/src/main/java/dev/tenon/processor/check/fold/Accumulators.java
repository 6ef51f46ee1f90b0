package dev.tenon.processor.check.fold;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The accumulators of one table, and the calls that feed them a row. */
public final class Accumulators {

  private final Table table;
  private final Expr group;
  private final Expr fedGroup;
  private final Operations feed;
  private final Map<List<Object>, Expr> known = new HashMap<>();
  private String purpose = "";
  private boolean ofWindow;
  private Function<Accumulator, Accumulators> owners = unused -> this;

  /**
   * Starts with none.
   *
   * @param group the number of the group that is fed or read
   */
  public Accumulators(Context context, Table table, Expr group) {
    this(context, table, group, group);
  }

  private Accumulators(Context context, Table table, Expr group, Expr fedGroup) {
    this.fedGroup = fedGroup;
    this.table = table;
    this.group = group;
    this.feed = new Operations(context);
  }

  /** Those of a table with no key, and so with one group. */
  public static Accumulators keyless(Context context, String hint) {
    return new Accumulators(context, new Table(hint, List.of()), Exprs.number(0));
  }

  /** Those of one group's window. */
  public static Accumulators ofWindow(Context context) {
    Accumulators window = keyless(context, "window");
    window.ofWindow = true;
    return window;
  }

  /**
   * Those of a frame that can be merged, of which another group is fed than is read.
   *
   * @param moving takes those from which a value can be removed
   * @param listed takes those that list the whole frame
   */
  public static Accumulators ofFrame(
      Context context, Expr fedGroup, Accumulators moving, Accumulators listed) {
    Accumulators merged =
        new Accumulators(context, new Table("frameTotals", List.of()), Exprs.number(0), fedGroup);
    merged.ofWindow = true;
    merged.owners = kind -> kind.lists() ? listed : kind.collects() ? moving : merged;
    return merged;
  }

  public Table table() {
    return table;
  }

  /** Says which field the next accumulators serve, so that they are named after it. */
  public void serve(String field) {
    purpose = field;
  }

  /** A name for a variable that serves that field too. */
  String hintFor(String before, String after) {
    return Words.lowerFirst(
        before + Words.upperFirst(purpose.isEmpty() ? "result" : purpose) + after);
  }

  /** The calls that add a row. None can fail, so a bad row leaves no trace. */
  public List<RowOp> feed() {
    return feed.list();
  }

  /** Calls the getters that the feeding will, so that one that fails does so before any feeding. */
  void tryGetters(Operations before) {
    for (RowOp operation : feed()) {
      RowOp.Do call = (RowOp.Do) operation;
      // A condition that asks the accumulator needs a group, which the row does not have yet.
      Expr when = mentionsGroup(call.when()) ? Exprs.TRUE : call.when();
      call.call().operands().get(1).operands().forEach(value -> before.tryGetters(when, value));
      before.tryGetters(when, when);
    }
  }

  private boolean mentionsGroup(Expr value) {
    return value == group
        || value == table.state()
        || value.operands().stream().anyMatch(this::mentionsGroup);
  }

  /** An accumulator that keeps no value of a row, fed these values where a condition holds. */
  public Expr plain(Accumulator kind, Expr when, Expr... values) {
    return slot(kind.empty(), when, values);
  }

  public Expr count(Expr when) {
    return get(Scalar.LONG, plain(Accumulator.COUNT, when));
  }

  /** Every value of the group, as a list. */
  public Expr gather(Expr when, Expr value) {
    return get(
        new Type.ListType(value.type()),
        slot(Accumulator.GATHER.keeping(value.type()), when, value));
  }

  /** The accumulator of a list that a step only goes through, and which need not fit in memory. */
  public Expr rows(Expr value) {
    return slot(Accumulator.SPILLABLE_GATHER.keeping(value.type()), Exprs.TRUE, value);
  }

  /** The list that such an accumulator has for the group. */
  public Expr listOf(Expr rows) {
    return get(new Type.ListType(((Type.Opaque) rows.type()).arguments().get(0)), rows);
  }

  /**
   * The quantiles of one share. A window asks after every row, and is quick only near the rank that
   * it asked for last.
   */
  Expr quantiles(Accumulator kind, Expr when, Expr value, Expr share) {
    return slot(ofWindow ? share : Exprs.TRUE, kind.empty(), when, List.of(value));
  }

  public Expr distinct(Expr when, Expr key, Expr value) {
    return slot(Accumulator.DISTINCT.keeping(value.type()), when, key, value);
  }

  /** The group's first or last value, which is absent if it had none. */
  public Expr pick(boolean last, Expr when, Expr value) {
    Accumulator kind = last ? Accumulator.LAST : Accumulator.FIRST;
    return get(value.type().optional(), slot(kind.keeping(value.type()), when, value));
  }

  /** A key of the group that is a text, an {@code int} or a {@code long}, by its index there. */
  Expr keyPart(Expr key, int index) {
    if (key.type().required() == Scalar.STRING) {
      Expr text =
          get(key.type().optional(), slot(Accumulator.TEXT_KEY.ofKeyPart(index), Exprs.TRUE, key));
      return key.type().isOptional() ? text : Exprs.force(text);
    }
    return read(
        key.type(),
        slot(Accumulator.NUMBER_KEY.ofKeyPart(index), Exprs.TRUE, key),
        key.type() == Scalar.INT ? Accumulator.Method.NARROW : Accumulator.Method.GET);
  }

  /** The group's value that sorts first. */
  public Expr least(Expr order, Expr when, Expr value) {
    return get(
        value.type().optional(), slot(Accumulator.LEAST.keeping(value.type(), order), when, value));
  }

  /** The group's value that sorts last. */
  Expr greatest(Expr order, Expr when, Expr value) {
    return get(
        value.type().optional(),
        slot(Accumulator.GREATEST.keeping(value.type(), order), when, value));
  }

  /** The group's values that sort first, in order. */
  public Expr top(Expr order, Expr ranker, Expr rank, Expr count, Expr value) {
    Expr slot = table.add(purpose, Accumulator.TOP.keeping(value.type(), order, ranker));
    feed.run(
        read(Scalar.BOOLEAN, slot, Accumulator.Method.ADMITS, rank),
        read(Type.Special.NOTHING, slot, Accumulator.Method.ADD, value, count));
    return get(new Type.ListType(value.type()), slot);
  }

  /** An accumulator's result for the group. */
  public Expr get(Type type, Expr slot, Expr... more) {
    return read(type, slot, Accumulator.Method.GET, more);
  }

  public Expr read(Type type, Expr slot, Accumulator.Method method, Expr... more) {
    return method.on(type, slot, group, more);
  }

  /** Aggregates that need the same accumulator, as a sum and a mean do, share it. */
  private Expr slot(Expr empty, Expr when, Expr... values) {
    return slot(Exprs.TRUE, empty, when, List.of(values));
  }

  private Expr slot(Expr variant, Expr empty, Expr when, List<Expr> values) {
    Accumulators owner = owners.apply((Accumulator) ((Expr.Op) empty).operation());
    if (owner != this) {
      owner.serve(purpose);
      return owner.slot(
          variant,
          empty.is(Accumulator.DISTINCT_COUNT) ? Accumulator.MOVING_DISTINCT_COUNT.empty() : empty,
          when,
          values);
    }
    return known.computeIfAbsent(
        List.of(variant, empty, when, values),
        unused -> {
          Expr slot = table.add(purpose, empty);
          feed.run(
              when,
              Accumulator.Method.ADD.on(
                  Type.Special.NOTHING, slot, fedGroup, values.toArray(Expr[]::new)));
          return slot;
        });
  }
}
