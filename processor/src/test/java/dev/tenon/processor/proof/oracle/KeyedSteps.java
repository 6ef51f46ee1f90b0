package dev.tenon.processor.proof.oracle;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Makes the steps that group rows, or choose among those of a group. */
record KeyedSteps(Place place) {
  List<Supplier<Step>> makers() {
    return List.of(
        this::distinct,
        this::unique,
        this::group,
        this::group,
        this::group,
        this::deduplicate,
        this::deduplicate,
        this::deduplicate,
        this::top,
        this::top);
  }

  private Dice dice() {
    return place.dice();
  }

  private Step distinct() {
    DeadEnd.unless(Keys.canBeKey(place.row()));
    return Step.many(
        "distinct",
        place.row(),
        (in, outer) ->
            in.whole(
                    (rows, out) ->
                        Values.groups(rows, Row::value).forEach(same -> out.add(same.get(0))))
                .adrift());
  }

  private Step unique() {
    Keys keys = Keys.any(place);
    return Step.many(
        "unique by " + keys.text(),
        place.row(),
        (in, outer) -> {
          Set<Object> seen = new HashSet<>();
          return in.each(
                  (row, out) -> {
                    Stop.badRowIf(!seen.add(Values.key(keys.values(row))));
                    out.add(row);
                  })
              .adrift();
        });
  }

  private Step group() {
    Keys keys = Keys.selected(place);
    Type rest = place.row().without(keys.fields().names());
    DeadEnd.unless(!rest.fields().isEmpty());
    String name = dice().name();
    return Step.many(
        "group by " + keys.text() + " as " + name,
        keys.fields().plus(name, Type.listOf(rest)),
        (in, outer) ->
            in.whole(
                (rows, out) ->
                    keys.groups(rows)
                        .forEach(
                            group ->
                                out.add(
                                    group
                                        .get(0)
                                        .with(name, group.stream().map(Row::value).toList())))));
  }

  private Step deduplicate() {
    Keys keys = Keys.any(place);
    String choice = dice().pick(List.of("first", "last", "min", "max"));
    Order order =
        choice.startsWith("m")
            ? new Order(
                List.of(new Order.Key(Order.term(place), choice.equals("max") ? " desc" : "")))
            : Order.NONE;
    String text =
        "deduplicate by "
            + keys.text()
            + " keep "
            + choice
            + (order.keys().isEmpty() ? "" : "(" + order.keys().get(0).term() + ")");
    boolean reports = dice().oneIn(2) && Keys.canBeKey(place.row());
    boolean warning = dice().oneIn(2);
    Selection compared =
        dice().oneIn(2)
            ? Selection.of(dice(), "", place.row(), type -> true)
            : new Selection("", place.row().names());
    Type comparedType = place.row().only(compared.names());
    if (reports) {
      text +=
          " on conflict "
              + (compared.text().isEmpty() ? "" : "in " + compared + " ")
              + (warning ? "warn" : "fail");
    }
    return Step.many(
        text,
        place.row(),
        (in, outer) ->
            order
                .admit(in, outer)
                .whole(
                    (rows, out) ->
                        keys.groups(rows)
                            .forEach(
                                group -> {
                                  Row kept =
                                      order
                                          .sorted(group, outer)
                                          .get(choice.equals("last") ? group.size() - 1 : 0);
                                  out.add(kept);
                                  group.stream()
                                      .filter(
                                          row ->
                                              reports
                                                  && !Values.same(
                                                      comparedType.trim(row.value()),
                                                      comparedType.trim(kept.value())))
                                      .forEach(row -> out.report(row, warning));
                                }))
                .adrift());
  }

  private Step top() {
    Term count = place.amount();
    Order order = Order.any(place);
    Keys keys = Keys.anyOrNone(place);
    return Step.many(
        "top " + count + " by " + order + keys.after("per"),
        place.row(),
        (in, outer) ->
            order
                .admit(in, outer)
                .whole(
                    (rows, out) ->
                        keys.groups(rows)
                            .forEach(
                                group ->
                                    order.sorted(group, outer).stream()
                                        .limit((Integer) count.value(outer))
                                        .forEach(out::add))));
  }
}
