package dev.tenon.processor.proof.oracle;

import java.util.Collection;
import java.util.List;

/**
 * An expression over aggregates, such as {@code max(a) - min(b)}.
 *
 * @param term reads each aggregate as a name, which is the aggregate's text
 */
record Summary(Term term, List<Fold> folds) {
  static Summary any(Folds maker, Type keys) {
    Dice dice = maker.dice();
    if (!dice.oneIn(4)) {
      return of(maker.any());
    }
    List<Fold> folds = dice.times(2, 3, maker::any);
    Type scope =
        folds.stream()
            .map(fold -> Type.EMPTY.with(fold.text(), fold.type()))
            .reduce(keys, Type::with);
    Term term =
        dice.until(
            () -> new Terms(dice, scope, 1, true).scalar(),
            made -> folds.stream().anyMatch(fold -> made.mentions(fold.text())));
    return new Summary(term, folds.stream().filter(fold -> term.mentions(fold.text())).toList());
  }

  static Summary of(Fold fold) {
    return new Summary(Term.path(List.of(fold.text()), fold.type()), List.of(fold));
  }

  /** Without the rows for which an argument cannot be computed. They are bad, and join no group. */
  static Flow admit(Collection<Summary> summaries, Flow in, Struct outer) {
    return in.each(
        (row, out) -> {
          summaries.forEach(
              summary -> summary.folds.forEach(fold -> fold.input(outer.with(row.value()))));
          out.add(row);
        });
  }

  Object value(List<Row> rows, Struct outer, Struct keys) {
    Struct scope = keys;
    for (Fold fold : folds) {
      scope =
          scope.with(
              fold.text(),
              fold.result(rows.stream().map(row -> fold.input(outer.with(row.value()))).toList()));
    }
    return term.value(scope);
  }
}
