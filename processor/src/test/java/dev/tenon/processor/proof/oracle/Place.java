package dev.tenon.processor.proof.oracle;

import java.util.List;
import java.util.stream.Collectors;

/**
 * What a step can see where it stands.
 *
 * @param outer the names around the row: parameters, and the fields of enclosing rows
 * @param depth how many blocks it is in
 * @param inRow whether it is in a {@code within}
 * @param oneRow whether the rows are known to be one, so that only steps on one row may follow
 */
record Place(Draft draft, Type row, Type outer, int depth, boolean inRow, boolean oneRow) {
  /** The key under which a collection's rows are among the values of names. */
  static String rowsOf(String collection) {
    return "rows of " + collection;
  }

  Dice dice() {
    return draft.dice();
  }

  Type scope() {
    return outer.with(row);
  }

  Terms terms() {
    return Terms.over(dice(), scope());
  }

  Place after(Step step) {
    return new Place(
        draft, step.after(), outer, depth, inRow, oneRow || step.count() == Step.Count.ONE);
  }

  Place seeing(String name, Type value) {
    return new Place(draft, row, outer.with(name, value), depth, inRow, oneRow);
  }

  /** The start of a {@code let}. */
  Place branch(Type start) {
    DeadEnd.unless(depth < 2);
    return new Place(draft, start, outer, depth + 1, inRow, false);
  }

  /** The start of a {@code within}. */
  Place inside(String field) {
    DeadEnd.unless(depth < 3);
    Type type = row.get(field);
    boolean record = type.kind() == Kind.RECORD;
    return new Place(
        draft,
        record ? type.required() : type.element(),
        scope().without(List.of(field)),
        depth + 1,
        true,
        record);
  }

  /**
   * Lines that read those of the fields that steps have made. Dropping one unread would be a
   * compile error.
   */
  String reading(List<String> fields) {
    return fields.stream()
        .filter(name -> !draft.given().containsAll(Draft.names(row.only(List.of(name)))))
        .map(name -> "check " + name + " == " + name + " else 'unequal'\n")
        .collect(Collectors.joining());
  }

  String readingAll() {
    return reading(row.names());
  }

  /** A small count, as a literal or a parameter. */
  Term amount() {
    int count = dice().pick(List.of(0, 1, 1, 2, 2, 3, 5));
    return dice().oneIn(4)
        ? Term.path(List.of("$n"), Kind.INT.type())
        : Term.constant("" + count, Kind.INT, count);
  }
}
