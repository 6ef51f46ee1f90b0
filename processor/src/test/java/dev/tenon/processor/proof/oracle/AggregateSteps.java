package dev.tenon.processor.proof.oracle;

import dev.tenon.processor.proof.oracle.Step.Count;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Makes {@code aggregate} and {@code pivot}. */
record AggregateSteps(Place place) {
  private static final Map<Status, String> STATUS_FIELDS =
      Map.of(Status.OPEN, "open", Status.IN_PROGRESS, "inProgress", Status.DONE, "done");

  List<Supplier<Step>> makers() {
    List<Supplier<Step>> makers =
        new ArrayList<>(Collections.nCopies(7, () -> aggregate(Keys.anyOrNone(place))));
    makers.addAll(Collections.nCopies(3, this::pivot));
    return makers;
  }

  private Dice dice() {
    return place.dice();
  }

  Step aggregate(Keys keys) {
    Folds folds = new Folds(dice(), place.scope(), !keys.isNone());
    Type visibleKeys =
        keys.paths().stream().allMatch(path -> path.size() == 1) ? keys.fields() : Type.EMPTY;
    Map<String, Summary> items = new LinkedHashMap<>();
    dice()
        .times(1, 4, () -> Summary.any(folds, visibleKeys))
        .forEach(summary -> items.put(dice().name(), summary));
    Type after = keys.fields();
    List<String> texts = new ArrayList<>();
    for (Map.Entry<String, Summary> item : items.entrySet()) {
      after = after.plus(item.getKey(), item.getValue().term().type());
      texts.add(item.getKey() + " = " + item.getValue().term());
    }
    return summarizing(
        "aggregate" + keys.after("by") + " { " + Term.commas(texts) + " }",
        keys,
        after,
        (in, outer) -> Summary.admit(items.values(), in, outer),
        (group, outer, key) ->
            items.entrySet().stream()
                .map(
                    item ->
                        Struct.EMPTY.with(item.getKey(), item.getValue().value(group, outer, key)))
                .reduce(key, Struct::with));
  }

  private Step pivot() {
    String field =
        dice()
            .pick(
                place
                    .row()
                    .names(
                        type ->
                            !type.optional()
                                && List.of(Kind.STATUS, Kind.STRING, Kind.INT, Kind.BOOLEAN)
                                    .contains(type.kind())));
    Kind kind = place.row().get(field).kind();
    Map<Object, String> cells = new LinkedHashMap<>();
    List<String> listed = new ArrayList<>();
    if (kind == Kind.STATUS && dice().oneIn(2)) {
      List.of(Status.values()).forEach(status -> cells.put(status, STATUS_FIELDS.get(status)));
    } else {
      for (Term value : dice().times(3, 9, () -> place.terms().literal(kind))) {
        String name = dice().name();
        if (cells.putIfAbsent(value.value(Struct.EMPTY), name) == null) {
          listed.add(value + " -> " + name);
        }
      }
    }
    Folds folds = new Folds(dice(), place.scope(), true);
    boolean orZero = dice().oneIn(3);
    Summary summary =
        orZero
            ? Summary.of(dice().oneIn(2) ? folds.count() : folds.sum())
            : Summary.any(folds, Type.EMPTY);
    Type cell = summary.term().type().optionalIf(!orZero);
    Keys keys = dice().until(() -> Keys.anyOrNone(place), made -> !made.fields().has(field));
    Type after =
        cells.values().stream()
            .map(name -> Type.EMPTY.with(name, cell))
            .reduce(keys.fields(), Type::plus);
    String text =
        "pivot "
            + field
            + (listed.isEmpty() ? "" : " in [" + Term.commas(listed) + "]")
            + " using "
            + summary.term()
            + (orZero ? " else 0" : "")
            + keys.after("by");
    return summarizing(
        text,
        keys,
        after,
        (in, outer) ->
            Summary.admit(
                List.of(summary),
                in.each(
                    (row, out) -> {
                      Stop.badRowIf(!cells.containsKey(row.value().get(field)));
                      out.add(row);
                    }),
                outer),
        (group, outer, key) ->
            cells.entrySet().stream()
                .map(
                    each -> {
                      List<Row> rows =
                          group.stream()
                              .filter(row -> each.getKey().equals(row.value().get(field)))
                              .toList();
                      Object empty = orZero ? Values.as(cell.kind(), 0) : null;
                      return Struct.EMPTY.with(
                          each.getValue(),
                          rows.isEmpty() ? empty : summary.value(rows, outer, key));
                    })
                .reduce(key, Struct::with));
  }

  private interface Result {
    Struct of(List<Row> group, Struct outer, Struct keys);
  }

  /** A row for each group; without keys, one row even of no rows. */
  private Step summarizing(
      String text, Keys keys, Type after, BiFunction<Flow, Struct, Flow> admit, Result result) {
    return new Step(
            text,
            after,
            keys.isNone() ? Count.ONE : Count.ANY,
            (in, outer) ->
                admit
                    .apply(in, outer)
                    .whole(
                        (rows, out) -> {
                          for (List<Row> group :
                              keys.isNone() ? List.of(rows) : keys.groups(rows)) {
                            Row first = group.isEmpty() ? new Row(Struct.EMPTY, 0) : group.get(0);
                            out.attempt(
                                first,
                                () ->
                                    out.add(
                                        first.holding(
                                            result.of(group, outer, keys.struct(first)))));
                          }
                        }))
        .behind(place.readingAll());
  }
}
