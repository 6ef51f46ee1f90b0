package dev.tenon.processor.typed;

import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import java.util.List;
import java.util.Set;

/** Telling the variants of a sealed type apart. */
public final class Variants {
  private Variants() {}

  public static Expr is(Expr value, RecordType variant) {
    List<Type> wildcards =
        variant.arguments().stream().<Type>map(argument -> new Type.Wildcard(null, true)).toList();
    return Access.IS_VARIANT.test(
        value, new Expr.TypeName(new Type.Opaque(variant.name(), wildcards, Set.of())));
  }

  public static Expr as(Expr value, RecordType variant) {
    return Conversion.CAST.of(variant, value);
  }
}
