package dev.tenon.processor.emit;

import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Expr;

/** How the operations on collections are written in Java. */
final class CollectionSpelling {

  private CollectionSpelling() {}

  static String of(CollectionOperation operation, Expr.Op op) {
    return switch (operation) {
      case SIZE -> "$0.size()";
      case ELEMENT -> Spelling.subjectOf(op) instanceof Type.ArrayOf ? "$0[$1]" : "$0.get($1)";
      case CONTAINS -> "$0.contains($1)";
      case CONTAINS_KEY -> "$0.containsKey($1)";
      case SORTED -> "$[Lists].sorted($*)";
      case MATCHES_OR_ONE_ABSENT -> "$[function.Sequences].orOneAbsent($1, $0)";
      case KEYS -> "$0.keySet()";
      case VALUE, FIELD -> "$0.get($1)";
      case EMPTY ->
          op.type() instanceof Type.MapType ? "$[java.util.Map].of()" : "$[java.util.List].of()";
      case UNORDERED -> "new $[java.util.HashSet]<>($0)";
      case TO_ARRAY -> toArray(((Type.ArrayOf) op.type()).element());
      case COPY_ARRAY -> "$0.clone()";
      case SNAPSHOT -> "$[java.util.List].copyOf($0)";
      case TO_MAP -> "$[Lists].toMap($*)";
      case WHOLE_SET -> "$[mapping.Mappings].whole($*)";
      case OR_ONE_ABSENT -> "$[Lists].orOneAbsent($0)";
      case SAME_SIZE -> "$[Lists].sameSize($*)";
      case RANKS -> "new $R($*)";
      case RANK_AT -> "$0.at($1)";
    };
  }

  private static String toArray(Type element) {
    return element.isPrimitive()
        ? "$0.stream().mapTo"
            + Words.upperFirst(element.toString())
            + "($1::"
            + element
            + "Value).toArray()"
        : "$0.toArray(new $1[0])";
  }

  /** The JDK's collections are copied by a constructor, and Guava's by a factory. */
  static String of(CollectionOperation.Copy copy, Expr.Op op) {
    String name = "$[" + copy.className() + "]";
    return copy.className().startsWith("java.")
        ? "new " + name + "<" + (op.operands().size() > 1 ? "$1" : "") + ">($0)"
        : name + ".copyOf($0)";
  }
}
