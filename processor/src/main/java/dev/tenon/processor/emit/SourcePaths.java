package dev.tenon.processor.emit;

import dev.tenon.processor.model.Shape;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Var;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where in a method's argument the values that it has read lie, so that a property that is checked
 * as it is read can be named by its whole path.
 */
final class SourcePaths {
  private final Map<Var, Path> variables = new HashMap<>();

  /**
   * A path such as {@code lines[].product}.
   *
   * @param indexes the variable that holds the index for each pair of brackets
   */
  record Path(String text, List<Java> indexes) {
    static final Path NONE = new Path("", List.of());

    Path child(String field) {
      return new Path(text.isEmpty() ? field : text + "." + field, indexes);
    }

    Path at(Java index) {
      return new Path(text + "[]", Stream.concat(indexes.stream(), Stream.of(index)).toList());
    }
  }

  void note(Var variable, Path path) {
    variables.put(variable, path);
  }

  Path of(Expr value) {
    if (value instanceof Expr.Get get) {
      return get.target().type() instanceof Shape ? Path.NONE : of(get.target()).child(get.field());
    } else if (value instanceof Expr.If guard && Effects.isView(guard)) {
      return of(guard.then());
    } else if (value instanceof Expr.Force
        || value instanceof Expr.Some
        || value instanceof Expr.Unwrap) {
      return of(value.operands().get(0));
    }
    return value instanceof Var variable ? variables.getOrDefault(variable, Path.NONE) : Path.NONE;
  }
}
