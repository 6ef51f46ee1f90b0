package dev.tenon.processor.proof.oracle;

import java.util.List;
import java.util.function.Supplier;

/** Makes the steps that compute or test values in one row. */
record ValueSteps(Place place) {
  List<Supplier<Step>> makers() {
    return List.of(
        this::add,
        this::add,
        this::add,
        this::addTwo,
        this::addTwo,
        this::set,
        this::set,
        this::setTwo,
        this::fuse,
        this::merge,
        this::require,
        this::check);
  }

  private Dice dice() {
    return place.dice();
  }

  private Step add() {
    Site site = Site.any(place);
    String name = dice().name();
    Term term = Terms.over(dice(), site.scope()).any();
    return site.step(
        "add " + site.prefix() + name + " = " + term,
        site.record().plus(name, term.type()),
        (record, scope) -> record.with(name, term.value(scope)));
  }

  /** The second item sees the first. */
  private Step addTwo() {
    String first = dice().name();
    String second = dice().name();
    Term a = place.terms().any();
    Term b = Terms.over(dice(), place.scope().with(first, a.type())).any();
    return Step.mapping(
        "add " + first + " = " + a + ", " + second + " = " + b,
        place.row().plus(first, a.type()).plus(second, b.type()),
        (row, outer) -> {
          Struct longer = row.with(first, a.value(outer.with(row)));
          return longer.with(second, b.value(outer.with(longer)));
        });
  }

  private Step set() {
    Site site = Site.any(place);
    Type old = site.record().get(dice().pick(site.record().names()));
    Selection fields = Selection.of(dice(), site, type -> type.toString().equals(old.toString()));
    Type scope = (dice().oneIn(2) ? site.scope() : Type.EMPTY).with("it", old);
    Term term = dice().until(() -> Terms.over(dice(), scope).any(), made -> made.mentions("it"));
    return site.step(
            "set " + fields + " = " + term,
            site.record().changing(fields.names(), type -> term.type()),
            (record, names) ->
                fields.names().stream()
                    .map(
                        name ->
                            Struct.EMPTY.with(name, term.value(names.with("it", record.get(name)))))
                    .reduce(record, Struct::with))
        .behind(old.kind().isScalar() ? "" : place.readingAll());
  }

  /** Both items see the row as it was. */
  private Step setTwo() {
    List<String> names = dice().some(place.row().names(), 2);
    DeadEnd.unless(names.size() == 2);
    Term a = place.terms().any();
    Term b =
        dice()
            .until(
                () -> Terms.over(dice(), place.row().only(names)).any(),
                made -> made.mentions(names.get(0)));
    return Step.mapping(
            "set " + names.get(0) + " = " + a + ", " + names.get(1) + " = " + b,
            place.row().with(names.get(0), a.type()).with(names.get(1), b.type()),
            (row, outer) ->
                row.with(names.get(0), a.value(outer.with(row)))
                    .with(names.get(1), b.value(outer.with(row))))
        .behind(place.reading(names));
  }

  private Step fuse() {
    Type scope = place.scope();
    for (List<String> list : scope.paths(type -> type.isListOf(Kind.RECORD))) {
      scope = scope.without(list.subList(0, 1));
    }
    Term term = Terms.over(dice(), scope).any();
    String name = dice().name();
    Type after = place.row().plus(name, term.type());
    for (List<String> path : term.reads()) {
      after = after.withoutPath(path);
    }
    return Step.mapping(
        "fuse " + name + " = " + term,
        after,
        (row, outer) -> row.with(name, term.value(outer.with(row))));
  }

  private Step merge() {
    Type patch = place.outer().get("$patch");
    DeadEnd.unless(patch != null);
    Selection some =
        dice().oneIn(2)
            ? Selection.of(dice(), "", patch, type -> true)
            : new Selection("", patch.names());
    Type after = place.row();
    for (String name : some.names()) {
      DeadEnd.unless(after.has(name) || !place.draft().given().contains(name));
      Type old = after.has(name) ? after.get(name) : patch.get(name);
      DeadEnd.unless(old.required().toString().equals(patch.get(name).required().toString()));
      after = after.with(name, old.optionalIf(old.optional() && patch.get(name).optional()));
    }
    return Step.mapping(
        ("merge $patch " + some).strip(),
        after,
        (row, outer) -> {
          Struct merged = row;
          for (String name : some.names()) {
            Object value = outer.get(List.of("$patch", name));
            merged = value == null ? merged : merged.with(name, value);
          }
          return merged;
        });
  }

  private Step require() {
    Site site = Site.any(place);
    Selection fields =
        Selection.of(dice(), site, type -> type.optional() || !type.kind().isScalar());
    return site.step(
        "require " + fields,
        site.record().changing(fields.names(), Type::required),
        (record, scope) -> {
          Stop.badRowIf(fields.names().stream().anyMatch(name -> record.get(name) == null));
          return record;
        });
  }

  private Step check() {
    Term condition =
        dice()
            .until(
                () -> place.terms().of(Kind.BOOLEAN),
                term -> term.proves().isEmpty() && !term.reads().isEmpty());
    boolean warning = dice().oneIn(2);
    return new Step(
        "check " + condition + (warning ? " warn" : " else") + " 'no'",
        place.row(),
        Step.Count.ONE_FOR_EACH,
        (in, outer) ->
            in.each(
                (row, out) -> {
                  if (Boolean.FALSE.equals(condition.value(outer.with(row.value())))) {
                    Stop.badRowIf(!warning);
                    out.report(row, true);
                  }
                  out.add(row);
                }));
  }
}
