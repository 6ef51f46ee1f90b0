package dev.tenon.processor.typed;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import java.util.Set;
import java.util.stream.Stream;

/** Makes an array, a set or any other sequence of a list's elements. */
public final class Collect {
  private static final Set<Type> STREAMED = Set.of(Scalar.INT, Scalar.LONG, Scalar.DOUBLE);

  private Collect() {}

  public static boolean canMake(Type sequence) {
    return !(sequence instanceof Type.ArrayOf array)
        || !array.element().isPrimitive()
        || STREAMED.contains(array.element());
  }

  /** The list itself, if that will do. Its elements already have the sequence's type. */
  public static Expr into(Expr list, Type sequence) {
    Type element = requireNonNull(Sequences.elementOf(sequence));
    if (Exprs.isError(list)) {
      return list;
    }
    if (sequence instanceof Type.ArrayOf) {
      return CollectionOperation.TO_ARRAY.of(sequence, list, new Expr.TypeName(element));
    }
    if (sequence instanceof Type.ListType || isSupertypeOfList(sequence)) {
      return list.type().equals(sequence) ? list : Exprs.retyped(list, sequence);
    }
    return copy(list, sequence);
  }

  /** A new one of the elements of any collection. */
  public static Expr copy(Expr collection, Type sequence) {
    return Exprs.copy(sequence, Sequences.madeAs(sequence), collection);
  }

  public static boolean isSupertypeOfList(Type type) {
    return type instanceof Type.Opaque opaque
        && Stream.of("java.util.Collection", "java.lang.Iterable", "java.util.List")
            .anyMatch(opaque::is);
  }
}
