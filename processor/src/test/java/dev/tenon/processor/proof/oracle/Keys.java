package dev.tenon.processor.proof.oracle;

import java.util.Collection;
import java.util.List;

/**
 * The fields that rows are grouped by.
 *
 * @param fields the keys as fields of a result, each named by its leaf
 */
record Keys(String text, List<List<String>> paths, Type fields) {
  static final Keys NONE = new Keys("", List.of(), Type.EMPTY);

  static boolean canBeKey(Type type) {
    return type.kind() != Kind.SET
        && (type.element() == null || canBeKey(type.element()))
        && type.fields().values().stream().allMatch(Keys::canBeKey);
  }

  static Keys any(Place place) {
    return place.dice().oneIn(3)
        ? selected(place)
        : of(place.row(), place.dice().some(place.row().paths(type -> type.kind().isScalar()), 2));
  }

  static Keys anyOrNone(Place place) {
    return place.dice().oneIn(4) ? NONE : any(place);
  }

  /** Keys that are fields of the row itself. */
  static Keys selected(Place place) {
    Selection selection = Selection.of(place.dice(), "", place.row(), Keys::canBeKey);
    return new Keys(
        selection.text(),
        selection.names().stream().map(List::of).toList(),
        place.row().only(selection.names()));
  }

  static Keys of(Type row, List<List<String>> paths) {
    Type fields = Type.EMPTY;
    for (List<String> path : paths) {
      fields = fields.plus(path.get(path.size() - 1), row.get(path));
    }
    return new Keys(
        Term.commas(paths.stream().map(path -> String.join(".", path)).toList()), paths, fields);
  }

  boolean isNone() {
    return paths.isEmpty();
  }

  /** The text after a keyword, or nothing if there are no keys. */
  String after(String keyword) {
    return isNone() ? "" : " " + keyword + " " + text;
  }

  List<Object> values(Row row) {
    return paths.stream().map(path -> row.value().get(path)).toList();
  }

  /** The row's keys, as the fields of a result. */
  Struct struct(Row row) {
    Struct keys = Struct.EMPTY;
    for (int i = 0; i < paths.size(); i++) {
      keys = keys.with(fields.names().get(i), row.value().get(paths.get(i)));
    }
    return keys;
  }

  Collection<List<Row>> groups(List<Row> rows) {
    return Values.groups(rows, this::values);
  }
}
