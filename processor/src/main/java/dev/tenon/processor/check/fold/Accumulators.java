package dev.tenon.processor.check.fold;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Operation;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The accumulators of one table, and the calls that feed them a row. */
public final class Accumulators {
  private static final String PACKAGE = "dev.tenon.spi.fold.";

  private final Table table;
  private final Expr group;
  private final Operations feed;
  private final Map<List<Object>, Expr> known = new HashMap<>();

  /**
   * Starts with none.
   *
   * @param group the number of the group that is fed or read
   */
  public Accumulators(Context context, Table table, Expr group) {
    this.table = table;
    this.group = group;
    this.feed = new Operations(context);
  }

  /** Those of a table with no key, and so with one group. */
  public static Accumulators keyless(Context context, String hint) {
    return new Accumulators(context, new Table(hint, List.of(), 0, 0), Exprs.number(0));
  }

  public Table table() {
    return table;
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
      for (Expr value :
          Stream.concat(call.call().operands().get(1).operands().stream(), Stream.of(when))
              .toList()) {
        if (Effects.readsClass(value)) {
          Expr tried = Exprs.failing(value.type(), "$0", value);
          Expr unused = before.temporary("tried", Exprs.when(when, tried));
        }
      }
    }
  }

  private boolean mentionsGroup(Expr value) {
    return value == group
        || value == table.state()
        || value.operands().stream().anyMatch(this::mentionsGroup);
  }

  /** An accumulator of a class without type arguments, fed these values where a condition holds. */
  public Expr plain(String className, Expr when, Expr... values) {
    return slot(className, make(Type.Opaque.of(PACKAGE + className)), when, values);
  }

  public Expr count(Expr when) {
    return read(Scalar.LONG, plain("Count", when), "get");
  }

  /** Every value of the group, as a list. */
  public Expr gather(Expr when, Expr value) {
    Expr slot = slot("Gather", make(Type.Opaque.of(PACKAGE + "Gather", value.type())), when, value);
    return read(new Type.ListType(value.type()), slot, "get");
  }

  public Expr distinct(Expr when, Expr key, Expr value) {
    return slot(
        "Distinct", make(Type.Opaque.of(PACKAGE + "Distinct", value.type())), when, key, value);
  }

  /** The group's first or last value, which is absent if it had none. */
  public Expr pick(boolean last, Expr when, Expr value) {
    String end = last ? "last" : "first";
    return picked(end, "$[" + PACKAGE + "Pick].<$0>" + end + "()", List.of(), when, value);
  }

  /** The group's value that sorts first. */
  public Expr least(Expr order, Expr when, Expr value) {
    return picked("best", "$[" + PACKAGE + "Pick].<$0>least($1)", List.of(order), when, value);
  }

  /** The group's values that sort first, in order. */
  public Expr top(Expr order, Expr ranker, Expr rank, Expr count, Expr value) {
    Type type = Type.Opaque.of(PACKAGE + "Top", value.type());
    Expr slot =
        table.add("top", Exprs.op(type, "new $0($1, $2)", new Expr.TypeName(type), order, ranker));
    feed.run(
        read(Scalar.BOOLEAN, slot, "admits", rank),
        Exprs.effect("$0.add($1)", slot, arguments(value, count)));
    return read(new Type.ListType(value.type()), slot, "get");
  }

  /** Calls a method of an accumulator for the group. */
  public Expr read(Type type, Expr slot, String method, Expr... more) {
    return Exprs.op(type, "$0." + method + "($1)", slot, arguments(more));
  }

  private Expr picked(String hint, String template, List<Expr> operands, Expr when, Expr value) {
    List<Expr> all =
        Stream.concat(Stream.of(new Expr.TypeName(value.type())), operands.stream()).toList();
    Expr initial =
        new Expr.Op(Type.Opaque.of(PACKAGE + "Pick", value.type()), template, all, false);
    return read(value.type().optional(), slot(hint, initial, when, value), "get");
  }

  private static Expr make(Type type) {
    return Exprs.op(type, "new $0()", new Expr.TypeName(type));
  }

  /** Aggregates that need the same accumulator, as a sum and a mean do, share it. */
  private Expr slot(String hint, Expr initial, Expr when, Expr... values) {
    return known.computeIfAbsent(
        List.of(initial, when, List.of(values)),
        unused -> {
          Expr slot = table.add(Words.lowerFirst(hint), initial);
          feed.run(when, Exprs.effect("$0.add($1)", slot, arguments(values)));
          return slot;
        });
  }

  private Expr arguments(Expr... values) {
    return new Expr.Op(
        Type.Special.NOTHING,
        Operation.Basic.ARGUMENTS,
        Stream.concat(Stream.of(group), Stream.of(values)).toList(),
        false);
  }
}
