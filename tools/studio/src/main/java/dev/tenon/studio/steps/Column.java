package dev.tenon.studio.steps;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A field as the table shows it. Those of nested records are columns of their own.
 *
 * @param change what its step did to it, or the empty string
 */
public record Column(List<String> path, String type, String change) {
  /** A record may hold itself. */
  public static final int MOST_LEVELS = 3;

  private record Leaf(List<String> path, Field field, boolean isOptional) {
    String type() {
      return (isOptional ? field.type().optional() : field.type()).toString();
    }
  }

  static List<Column> of(Type row) {
    return after(row, row, List.of());
  }

  /** The fields that a step sets keep their origins, and so are given. */
  static List<Column> after(Type before, Type after, List<Origin> assigned) {
    List<Leaf> old = leavesOf(before, List.of(), false);
    return leavesOf(after, List.of(), false).stream()
        .map(leaf -> new Column(leaf.path, leaf.type(), changeOf(leaf, old, assigned)))
        .toList();
  }

  private static String changeOf(Leaf leaf, List<Leaf> old, List<Origin> assigned) {
    Origin origin = leaf.field.origin();
    Leaf was =
        Stream.concat(
                old.stream()
                    .filter(
                        each ->
                            each.path.equals(leaf.path)
                                && origin.descendsFrom(each.field.origin())),
                old.stream().filter(each -> origin.descendsFrom(each.field.origin())))
            .findFirst()
            .orElse(null);
    if (was == null) {
      return "added";
    } else if (!was.path.equals(leaf.path)) {
      return "renamed";
    }
    return assigned.contains(origin) || !was.type().equals(leaf.type()) ? "changed" : "";
  }

  private static List<Leaf> leavesOf(Type type, List<String> parent, boolean isOptional) {
    List<Leaf> leaves = new ArrayList<>();
    for (Field field :
        type.required() instanceof Struct struct ? struct.fields() : List.<Field>of()) {
      List<String> path = Stream.concat(parent.stream(), Stream.of(field.name())).toList();
      boolean mayBeAbsent = isOptional || field.type().isOptional();
      if (field.type().required() instanceof Struct inner
          && !inner.isOpaque()
          && path.size() < MOST_LEVELS) {
        leaves.addAll(leavesOf(inner, path, mayBeAbsent));
      } else {
        leaves.add(new Leaf(path, field, mayBeAbsent));
      }
    }
    return leaves;
  }
}
