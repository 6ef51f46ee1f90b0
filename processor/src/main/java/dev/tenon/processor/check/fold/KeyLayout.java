package dev.tenon.processor.check.fold;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Table;
import java.util.List;

/** How some keys lie in a table: as {@code long}s where they can, and otherwise as objects. */
final class KeyLayout {
  private KeyLayout() {}

  static Table table(String hint, List<Expr> keys) {
    int numbers = (int) keys.stream().filter(key -> isNumber(key.type())).count();
    return new Table(hint, numbers, keys.size() - numbers);
  }

  /**
   * The group of these keys: by {@code add}, which may make it, or by {@code find}, which may give
   * -1.
   */
  static Expr group(Context context, Table table, String method, List<Expr> keys) {
    Expr key = table.key();
    int numbers = 0;
    int objects = 0;
    for (Expr value : keys) {
      Expr canonical = context.library().keys().canonical(value);
      key =
          isNumber(value.type())
              ? Exprs.op(
                  key.type(),
                  "$0.number($1, $2)",
                  key,
                  Exprs.number(numbers++),
                  asNumber(canonical))
              : Exprs.op(key.type(), "$0.object($1, $2)", key, Exprs.number(objects++), canonical);
    }
    return Exprs.op(Scalar.INT, "$0." + method + "($1)", table.state(), key);
  }

  private static boolean isNumber(Type type) {
    return type.isPrimitive() || type instanceof Type.EnumType;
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
