package dev.tenon.processor.check.fold;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.bind.Keys;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;

/** How some keys lie in a table: as {@code long}s where they can, and otherwise as objects. */
final class KeyLayout {
  /** A wider key is only ever looked up by the general way, which takes half the code. */
  private static final int MOST_PARTS_INLINE = 8;

  private static final String GROUPS = "$[dev.tenon.spi.fold.Groups]";

  private KeyLayout() {}

  static Table table(String hint, List<Expr> keys) {
    int numbers =
        keys.stream()
            .mapToInt(key -> !isNumber(key.type()) ? 0 : key.type().isOptional() ? 2 : 1)
            .sum();
    int objects = (int) keys.stream().filter(key -> !isNumber(key.type())).count();
    return new Table(hint, keys.stream().map(Expr::type).toList(), numbers, objects);
  }

  /**
   * The group of these keys: by {@code add}, which may make it, or by {@code find}, which may give
   * -1.
   */
  static Expr group(Context context, Table table, String method, List<Expr> keys) {
    List<Expr> parts = parts(context, keys);
    if (parts.size() > MOST_PARTS_INLINE) {
      return byKey(table, method, parts);
    }
    return Exprs.bindAll(
        parts,
        known -> {
          Var guess = new Var(table.hintFor("guess"), Scalar.INT);
          Expr isRight = Exprs.compare(Comparison.AT_LEAST, guess, Exprs.number(0));
          for (int i = 0; i < known.size(); i++) {
            isRight =
                Exprs.and(
                    isRight,
                    Exprs.test(
                        "$0.has($1, $2, $3)",
                        table.state(),
                        guess,
                        indexOf(table, i),
                        known.get(i)));
          }
          return Exprs.after(
              List.of(
                  new RowOp.Let(
                      guess,
                      Exprs.op(Scalar.INT, "$0.guess($1)", table.state(), hash(known)),
                      null)),
              Exprs.choose(isRight, guess, byKey(table, method, known)));
        });
  }

  /** Notes that rows look for their group by these keys, so that a whole batch may do so ahead. */
  static void noteProbe(Context context, Table table, List<Expr> keys, boolean onlyIfPresent) {
    List<Expr> parts =
        parts(context, onlyIfPresent ? keys.stream().map(Exprs::force).toList() : keys);
    if (parts.size() <= MOST_PARTS_INLINE) {
      Expr when = onlyIfPresent ? Exprs.allPresent(keys) : Exprs.TRUE;
      table
          .probes()
          .add(
              new Table.Probe(keys, Exprs.choose(when, hash(parts), Exprs.number(Scalar.LONG, 0))));
    }
  }

  private static Expr hash(List<Expr> parts) {
    Expr hash = Exprs.op(Scalar.LONG, GROUPS + ".HASH");
    for (Expr part : parts) {
      hash = Exprs.op(Scalar.LONG, GROUPS + ".hash($*)", hash, part);
    }
    return hash;
  }

  /** A call that makes the group of these keys, where its number is not wanted. */
  static Expr add(Context context, Table table, List<Expr> keys) {
    return byKey(table, "add", parts(context, keys));
  }

  private static Expr byKey(Table table, String method, List<Expr> parts) {
    Expr key = table.key();
    for (int i = 0; i < parts.size(); i++) {
      key =
          Exprs.op(
              key.type(),
              i < table.numberKeys() ? "$0.number($1, $2)" : "$0.object($1, $2)",
              key,
              indexOf(table, i),
              parts.get(i));
    }
    return Exprs.op(Scalar.INT, "$0." + method + "($1)", table.state(), key);
  }

  private static Expr indexOf(Table table, int part) {
    return Exprs.number(part < table.numberKeys() ? part : part - table.numberKeys());
  }

  /**
   * The numbers, and then the objects. An optional number is two: whether it is there, and its
   * value.
   */
  private static List<Expr> parts(Context context, List<Expr> keys) {
    Keys canonical = context.library().keys();
    List<Expr> parts = new ArrayList<>();
    for (Expr key : keys.stream().filter(each -> isNumber(each.type())).toList()) {
      Expr number = asNumber(canonical.canonical(Exprs.force(key)));
      if (key.type().isOptional()) {
        parts.add(asNumber(Exprs.present(key)));
        number =
            Exprs.choose(
                Exprs.present(key),
                number.type() == Scalar.LONG ? number : Exprs.op(Scalar.LONG, "(long) $0", number),
                Exprs.number(Scalar.LONG, 0));
      }
      parts.add(number);
    }
    keys.stream()
        .filter(key -> !isNumber(key.type()))
        .map(canonical::canonical)
        .forEach(parts::add);
    return parts;
  }

  private static boolean isNumber(Type type) {
    return type.required().isPrimitive() || type.required() instanceof Type.EnumType;
  }

  private static Expr asNumber(Expr value) {
    if (value.type() == Scalar.BOOLEAN) {
      return Exprs.choose(value, Exprs.number(1), Exprs.number(0));
    }
    return value.type() instanceof Type.EnumType
        ? Exprs.op(Scalar.INT, "$0.ordinal()", value)
        : value;
  }
}
