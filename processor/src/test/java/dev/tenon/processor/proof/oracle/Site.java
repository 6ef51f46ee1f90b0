package dev.tenon.processor.proof.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * A record that a path leads to, through records and lists.
 *
 * @param scope the names that an expression assigned there can see
 */
record Site(Type root, List<String> path, Type record, Type scope) {
  static Site any(Place place) {
    List<String> path = new ArrayList<>();
    Type record = place.row();
    Type scope = place.scope();
    String frame = null;
    for (List<String> ways = ways(record);
        !ways.isEmpty() && place.dice().oneIn(2);
        ways = ways(record)) {
      String name = place.dice().pick(ways);
      Type field = record.get(name);
      path.add(name);
      frame = frame == null ? name : frame;
      // Read from inside, a path through what may be absent or many has no single type.
      scope = field.optional() || field.kind() == Kind.LIST ? scope.without(List.of(frame)) : scope;
      record = field.kind() == Kind.LIST ? field.element() : field.required();
      if (field.kind() == Kind.LIST) {
        scope = scope.with(record);
        frame = null;
      }
    }
    return new Site(place.row(), path, record, scope);
  }

  /** The fields that are records, or lists of them. */
  static List<String> ways(Type record) {
    return record.names(
        type ->
            type.kind() == Kind.RECORD
                || (type.isListOf(Kind.RECORD) && !type.element().optional()));
  }

  String prefix() {
    return path.stream().map(name -> name + ".").collect(Collectors.joining());
  }

  /** A step that changes the record here, given its value and the values in scope. */
  Step step(String text, Type changed, BiFunction<Struct, Struct, Struct> change) {
    DeadEnd.unless(!changed.fields().isEmpty());
    return Step.mapping(
        text,
        retyped(root, 0, changed),
        (row, outer) -> (Struct) changed(row, 0, outer.with(row), change));
  }

  private Type retyped(Type type, int depth, Type changed) {
    if (type.kind() == Kind.LIST) {
      return type.holding(retyped(type.element(), depth, changed));
    }
    return depth == path.size()
        ? changed.optionalIf(type.optional())
        : type.with(path.get(depth), retyped(type.get(path.get(depth)), depth + 1, changed));
  }

  private Object changed(
      Object value, int depth, Struct names, BiFunction<Struct, Struct, Struct> change) {
    if (value instanceof List<?> list) {
      return list.stream()
          .map(element -> changed(element, depth, names.with((Struct) element), change))
          .toList();
    }
    if (!(value instanceof Struct struct)) {
      return null;
    }
    return depth == path.size()
        ? change.apply(struct, names)
        : struct.with(
            path.get(depth), changed(struct.get(path.get(depth)), depth + 1, names, change));
  }
}
