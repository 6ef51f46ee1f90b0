package dev.tenon.processor.proof.oracle;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One aggregate: its text, and what it means.
 *
 * @param where its condition, or null
 * @param finish the result, from the arguments of each row that counts
 */
record Fold(
    String text,
    Type type,
    List<Term> arguments,
    Term where,
    Function<List<List<Object>>, Object> finish) {
  /** What a row gives to this aggregate, or null if it is skipped. */
  List<Object> input(Struct row) {
    if (where != null && !where.holds(row)) {
      return null;
    }
    List<Object> values = Term.values(arguments, row);
    return values.contains(null) ? null : values;
  }

  Object result(List<List<Object>> inputs) {
    return finish.apply(inputs.stream().filter(Objects::nonNull).toList());
  }

  List<Term> parts() {
    return Stream.concat(arguments.stream(), Stream.ofNullable(where)).toList();
  }

  /** Whether it plainly works on the elements of a list, and not on the list as a whole. */
  boolean goesThrough(String list, Type element) {
    return !parts().isEmpty()
        && parts().get(0).mentions(list)
        && parts().stream()
            .allMatch(part -> element.kind().isScalar() || !part.reads().contains(List.of(list)));
  }
}
