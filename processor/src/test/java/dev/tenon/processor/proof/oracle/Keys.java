package dev.tenon.processor.proof.oracle;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * The fields that rows are grouped by.
 *
 * @param fields the keys as fields of a result, each named by its leaf
 */
record Keys(String text, List<List<String>> paths, Type fields, List<Term> computed) {
  Keys(String text, List<List<String>> paths, Type fields) {
    this(text, paths, fields, List.of());
  }

  static final Keys NONE = new Keys("", List.of(), Type.EMPTY);

  static boolean canBeKey(Type type) {
    return type.kind() != Kind.SET
        && (type.element() == null || canBeKey(type.element()))
        && type.fields().values().stream().allMatch(Keys::canBeKey);
  }

  static Keys any(Place place) {
    Keys plain = plain(place);
    if (!place.dice().oneIn(5)) {
      return plain;
    }
    Term field =
        Terms.over(place.dice(), place.row())
            .path(type -> type.kind() == Kind.STRING || type.kind() == Kind.DATE);
    Term key =
        field.kind() == Kind.DATE
            ? Term.call(
                "truncate(%s, 'year')",
                field.type(),
                List.of(field),
                values -> ((LocalDate) values.get(0)).withDayOfYear(1))
            : Term.call(
                "length(%s)",
                Kind.INT.type(), List.of(field), values -> ((String) values.get(0)).length());
    String name = place.dice().name();
    Keys before = plain.text.contains("except") || place.dice().oneIn(2) ? NONE : plain;
    return new Keys(
        (before.isNone() ? "" : before.text + ", ") + name + " = " + key,
        before.paths,
        before.fields.plus(name, key.type()),
        List.of(key));
  }

  private static Keys plain(Place place) {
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
    return paths.isEmpty() && computed.isEmpty();
  }

  /** The text after a keyword, or nothing if there are no keys. */
  String after(String keyword) {
    return isNone() ? "" : " " + keyword + " " + text;
  }

  List<Object> values(Row row) {
    return Stream.concat(
            paths.stream().map(path -> row.value().get(path)),
            Term.values(computed, row.value()).stream())
        .toList();
  }

  /** The row's keys, as the fields of a result. */
  Struct struct(Row row) {
    Struct keys = Struct.EMPTY;
    List<Object> values = values(row);
    for (int i = 0; i < values.size(); i++) {
      keys = keys.with(fields.names().get(i), values.get(i));
    }
    return keys;
  }

  Collection<List<Row>> groups(List<Row> rows) {
    return Values.groups(rows, this::values);
  }
}
