package dev.tenon.processor.proof.oracle;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/** Sort keys. Absent values come last in either direction. */
record Order(List<Key> keys) {
  static final Order NONE = new Order(List.of());

  record Key(Term term, String direction) {
    Comparator<Object> comparator() {
      Comparator<Object> ascending = Values::compare;
      return Comparator.nullsLast(direction.equals(" desc") ? ascending.reversed() : ascending);
    }

    @Override
    public String toString() {
      return term + direction;
    }
  }

  static Order any(Place place) {
    return new Order(
        place
            .dice()
            .times(
                1,
                2,
                () ->
                    new Key(
                        term(place),
                        place.dice().pick(List.of("", "", " asc", " desc", " desc")))));
  }

  static Term term(Place place) {
    return place.dice().oneIn(3)
        ? place.terms().scalar()
        : Terms.over(place.dice(), place.row()).path(type -> type.kind().isScalar());
  }

  /** Without the rows whose keys cannot be computed, which are bad. */
  Flow admit(Flow in, Struct outer) {
    return in.each(
        (row, out) -> {
          keys.forEach(key -> key.term.value(outer.with(row.value())));
          out.add(row);
        });
  }

  Comparator<Row> comparator(Struct outer) {
    IdentityHashMap<Row, Struct> scopes = new IdentityHashMap<>();
    return keys.stream()
        .map(
            key ->
                Comparator.<Row, Object>comparing(
                    row ->
                        key.term.value(
                            scopes.computeIfAbsent(row, each -> outer.with(each.value()))),
                    key.comparator()))
        .reduce(Comparator.comparingInt(unused -> 0), Comparator::thenComparing);
  }

  List<Row> sorted(List<Row> rows, Struct outer) {
    return rows.stream().sorted(comparator(outer)).toList();
  }

  @Override
  public String toString() {
    return Term.commas(keys);
  }
}
