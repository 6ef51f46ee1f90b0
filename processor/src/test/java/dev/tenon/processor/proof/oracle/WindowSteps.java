package dev.tenon.processor.proof.oracle;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Makes {@code window}. */
record WindowSteps(Place place) {
  /** A row's view of its group, which is sorted. */
  private record Frame(List<Row> group, int at, Comparator<Row> order, Struct outer) {
    Object value(Term term, int place) {
      return term.value(outer.with(group.get(place).value()));
    }

    boolean startsRank(int place) {
      return place == 0 || order.compare(group.get(place - 1), group.get(place)) != 0;
    }
  }

  /**
   * A field that the window adds.
   *
   * @param input computes what it needs of one row, which may be bad
   */
  private record Item(
      String text, Type type, Consumer<Struct> input, Function<Frame, Object> value) {}

  List<Supplier<Step>> makers() {
    return Collections.nCopies(5, this::window);
  }

  private Step window() {
    Dice dice = place.dice();
    Keys keys = Keys.anyOrNone(place);
    boolean sorted = !dice.oneIn(4);
    Order order = sorted ? Order.any(place) : Order.NONE;
    Reach reach = dice.oneIn(2) ? Reach.any(dice, order) : null;
    Map<String, Item> items = new LinkedHashMap<>();
    dice.times(
            1,
            3,
            () ->
                sorted
                    ? dice.<Item>any(
                        List.of(
                            this::ranking,
                            this::neighbour,
                            () -> aggregate(true, reach),
                            () -> aggregate(true, reach)))
                    : aggregate(false, reach))
        .forEach(item -> items.put(dice.name(), item));
    if (dice.oneIn(4)) {
      // As the last item, so that no other sees its new value.
      String old = dice.pick(place.row().names(type -> type.kind().isScalar() && type.optional()));
      Term field = Term.path(List.of(old), place.row().get(old));
      Fold last =
          new Fold(
              "last(" + old + ")",
              field.type(),
              List.of(field),
              null,
              rows -> rows.isEmpty() ? null : rows.get(rows.size() - 1).get(0));
      items.put(old, aggregate(Summary.of(last), sorted, reach));
    }
    Type after =
        items.keySet().stream()
            .map(name -> Type.EMPTY.with(name, items.get(name).type))
            .reduce(place.row(), Type::with);
    String body =
        Term.commas(
            items.keySet().stream().map(name -> name + " = " + items.get(name).text).toList());
    return Step.many(
        "window"
            + keys.after("by")
            + (sorted ? " sort by " + order : "")
            + (reach == null ? "" : reach)
            + " { "
            + body
            + " }",
        after,
        (in, outer) ->
            order
                .admit(in, outer)
                .each(
                    (row, out) -> {
                      items.values().forEach(item -> item.input.accept(outer.with(row.value())));
                      // A row of its own, since frames are found by identity.
                      out.add(row.holding(row.value()));
                    })
                .whole(
                    (rows, out) -> {
                      IdentityHashMap<Row, Frame> frames = frames(keys.groups(rows), order, outer);
                      rows.forEach(
                          row ->
                              out.attempt(
                                  row,
                                  () ->
                                      out.add(
                                          row.holding(
                                              items.keySet().stream()
                                                  .map(
                                                      name ->
                                                          Struct.EMPTY.with(
                                                              name,
                                                              items
                                                                  .get(name)
                                                                  .value
                                                                  .apply(frames.get(row))))
                                                  .reduce(row.value(), Struct::with)))));
                    })
                .adrift());
  }

  private static IdentityHashMap<Row, Frame> frames(
      Collection<List<Row>> groups, Order order, Struct outer) {
    IdentityHashMap<Row, Frame> frames = new IdentityHashMap<>();
    Comparator<Row> comparator = order.comparator(outer);
    for (List<Row> group : groups) {
      // The reference works out each row's frame anew.
      Stop.openIf(group.size() > 200);
      List<Row> sorted = order.sorted(group, outer);
      IntStream.range(0, sorted.size())
          .forEach(at -> frames.put(sorted.get(at), new Frame(sorted, at, comparator, outer)));
    }
    return frames;
  }

  private Item ranking() {
    String name = place.dice().pick(List.of("rowNumber", "rank", "denseRank"));
    return new Item(
        name + "()",
        Kind.INT.type(),
        row -> {},
        frame -> {
          int[] starts = IntStream.rangeClosed(0, frame.at).filter(frame::startsRank).toArray();
          return switch (name) {
            case "rank" -> starts[starts.length - 1] + 1;
            case "denseRank" -> starts.length;
            default -> frame.at + 1;
          };
        });
  }

  private Item neighbour() {
    Dice dice = place.dice();
    Terms terms = Terms.aggregated(dice, place.scope());
    Term x = terms.any();
    boolean lag = dice.oneIn(2);
    int distance = dice.between(1, 2);
    Term otherwise = dice.oneIn(3) ? terms.literal(x.kind()) : null;
    String rest =
        otherwise != null
            ? ", " + distance + ", " + otherwise
            : distance > 1 ? ", " + distance : "";
    return new Item(
        (lag ? "lag(" : "lead(") + x + rest + ")",
        x.type().orAbsent(otherwise == null),
        x::value,
        frame -> {
          int at = frame.at + (lag ? -distance : distance);
          return at >= 0 && at < frame.group.size()
              ? frame.value(x, at)
              : otherwise == null ? null : otherwise.value(Struct.EMPTY);
        });
  }

  private Item aggregate(boolean running, Reach reach) {
    Type scalars = place.row().only(place.row().names(type -> type.kind().isScalar()));
    return aggregate(
        Summary.any(new Folds(place.dice(), place.scope(), true), scalars), running, reach);
  }

  private static Item aggregate(Summary summary, boolean running, Reach reach) {
    return new Item(
        summary.term().text(),
        summary.term().type(),
        row -> summary.folds().forEach(fold -> fold.input(row)),
        frame ->
            summary.value(
                reach != null
                    ? reach.rows(frame.group, frame.at, frame.outer)
                    : running ? frame.group.subList(0, frame.at + 1) : frame.group,
                frame.outer,
                frame.group.get(frame.at).value()));
  }
}
