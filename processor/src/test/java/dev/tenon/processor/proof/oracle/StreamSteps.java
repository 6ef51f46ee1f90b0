package dev.tenon.processor.proof.oracle;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

/** Makes the collection steps that need no keys. */
record StreamSteps(Place place) {
  List<Supplier<Step>> makers() {
    return List.of(
        this::filter,
        this::filter,
        this::filter,
        this::sort,
        this::sort,
        this::sort,
        this::take,
        this::take,
        this::drop,
        this::index,
        this::sample,
        this::explode,
        this::explode,
        this::unpivot);
  }

  private Dice dice() {
    return place.dice();
  }

  private Step filter() {
    Term condition =
        dice().oneIn(5) ? new Conditions(place.terms()).presence() : place.terms().of(Kind.BOOLEAN);
    DeadEnd.unless(
        !condition.reads().isEmpty() && place.row().names().containsAll(condition.proves()));
    return Step.many(
        "filter " + condition,
        place.row().changing(condition.proves(), Type::required),
        (in, outer) ->
            in.each(
                (row, out) -> {
                  if (condition.holds(outer.with(row.value()))) {
                    out.add(row);
                  }
                }));
  }

  private Step sort() {
    Order order = Order.any(place);
    return Step.many(
        "sort by " + order,
        place.row(),
        (in, outer) ->
            order
                .admit(in, outer)
                .whole((rows, out) -> order.sorted(rows, outer).forEach(out::add)));
  }

  private Step take() {
    Term count = place.amount();
    return Step.many(
        "take " + count, place.row(), (in, outer) -> in.take((Integer) count.value(outer)));
  }

  private Step drop() {
    Term count = place.amount();
    return byIndex("drop " + count, (index, outer) -> index >= (Integer) count.value(outer));
  }

  private Step sample() {
    int seed = dice().between(0, 99);
    return byIndex(
        "sample 0.7 seed " + seed,
        (index, outer) -> dev.tenon.spi.Values.sampled(index, seed, 0.7));
  }

  private Step byIndex(String text, BiPredicate<Long, Struct> kept) {
    return Step.many(
        text,
        place.row(),
        (in, outer) -> {
          AtomicLong index = new AtomicLong();
          return in.each(
              (row, out) -> {
                if (kept.test(index.getAndIncrement(), outer)) {
                  out.add(row);
                }
              });
        });
  }

  private Step index() {
    String name = dice().name();
    return Step.many(
        "index as " + name,
        place.row().plus(name, Kind.LONG.type()),
        (in, outer) -> {
          AtomicLong index = new AtomicLong();
          return in.each((row, out) -> out.add(row.with(name, index.getAndIncrement())));
        });
  }

  private Step explode() {
    String list = dice().pick(place.row().names(type -> type.kind() == Kind.LIST));
    boolean outerJoin = dice().oneIn(2);
    Type element = place.row().get(list).element().orAbsent(outerJoin);
    return Step.many(
        "explode " + (outerJoin ? "outer " : "") + list,
        place.row().with(list, element),
        (in, outer) ->
            in.each(
                (row, out) -> {
                  List<?> elements = row.value().elements(list);
                  elements.forEach(each -> out.add(row.with(list, each)));
                  if (outerJoin && elements.isEmpty()) {
                    out.add(row.with(list, null));
                  }
                }));
  }

  private Step unpivot() {
    Kind kind =
        place.row().get(dice().pick(place.row().names(type -> type.kind().isScalar()))).kind();
    Selection fields = Selection.of(dice(), "", place.row(), type -> type.kind() == kind);
    String name = dice().name();
    String value = dice().name();
    Type after =
        place.row().without(fields.names()).plus(name, Kind.STRING.type()).plus(value, kind.type());
    return Step.many(
        "unpivot " + fields + " into " + name + ", " + value,
        after,
        (in, outer) ->
            in.each(
                (row, out) ->
                    fields.names().stream()
                        .filter(field -> row.value().get(field) != null)
                        .forEach(
                            field ->
                                out.add(
                                    row.with(name, field).with(value, row.value().get(field))))));
  }
}
