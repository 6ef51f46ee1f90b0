package dev.tenon.processor.check;

import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gives fields to a source that has none of its own: an enum's constant, or a map. */
public final class SourceRows {
  private SourceRows() {}

  /** Whether the method's row is one value, in a field named like its parameter. */
  public static boolean isSingleValue(Method method) {
    return Container.rowOf(method.source()) instanceof Type.EnumType;
  }

  static void prepare(Pipeline rows) {
    Context context = rows.context();
    Method method = context.method();
    if (isSingleValue(method)) {
      rows.setMembers(
          List.of(new Member(method.parameters().get(0).name(), rows.row(), Origin.fresh())));
    } else if (rows.row().type() instanceof Type.MapType map) {
      rows.setMembers(keysOf(context).stream().map(key -> entry(rows, map, key)).toList());
    }
  }

  /** Any name may be a key, so these are the ones that the result or a step could want. */
  private static Set<String> keysOf(Context context) {
    Set<String> keys = new LinkedHashSet<>();
    if (Container.rowOf(context.method().result().type()) instanceof Struct result) {
      result.madeOf().forEach(field -> keys.add(field.name()));
    }
    keys.addAll(context.script().words());
    context.script().lines().forEach(line -> keys.remove(line.keyword()));
    return keys;
  }

  private static Member entry(Pipeline rows, Type.MapType map, String key) {
    Expr value = CollectionOperation.FIELD.of(map.value().optional(), rows.row(), Exprs.text(key));
    return new Member(key, rows.operations().let(key, value), Origin.fresh().implied());
  }
}
