package dev.tenon.processor.proof.oracle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes the steps that read a second collection, whose rows are {@code right}. */
record JoinSteps(Place place, String collection, Type right) {
  private static final List<String> ORDERS = List.of("<", "<=", ">", ">=");

  /** The keys of both sides, and what else a match must satisfy. */
  private record On(Keys left, Keys right, String where, BiPredicate<Row, Row> further) {
    On(Keys left, Keys right) {
      this(left, right, "", (unusedLeft, unusedRight) -> true);
    }

    /** Each side's rows are compared with all of the other's. */
    List<Row> matches(Row row, List<Row> candidates) {
      List<Object> key = left.values(row);
      return key.contains(null)
          ? List.of()
          : candidates.stream()
              .filter(each -> Values.same(key, right.values(each)) && further.test(row, each))
              .toList();
    }

    On reversed() {
      Keys first = right;
      Keys second = left;
      return new On(first, second, where, (a, b) -> further.test(b, a));
    }

    @Override
    public String toString() {
      List<String> lefts = left.fields().names();
      List<String> rights = right.fields().names();
      return left.isNone()
          ? where
          : " on "
              + Term.commas(
                  IntStream.range(0, lefts.size())
                      .mapToObj(
                          i ->
                              lefts.get(i)
                                  + (lefts.get(i).equals(rights.get(i))
                                      ? ""
                                      : " == " + rights.get(i)))
                      .toList())
              + where;
    }
  }

  @SuppressWarnings("unchecked")
  static List<Row> rows(String collection, Struct outer) {
    return (List<Row>) outer.get(Place.rowsOf(collection));
  }

  Step any() {
    return place
        .dice()
        .any(
            List.of(
                this::join,
                this::join,
                this::join,
                this::join,
                this::bring,
                this::bring,
                this::bring,
                this::filtering,
                this::filtering,
                this::cogroup,
                this::union));
  }

  private On on() {
    List<List<String>> lefts = new ArrayList<>();
    List<List<String>> rights = new ArrayList<>();
    Type left = place.row();
    for (String name :
        place
            .dice()
            .some(
                left.names(
                    type ->
                        type.kind().isScalar()
                            && !right.names(other -> other.kind() == type.kind()).isEmpty()),
                2)) {
      List<String> partners = right.names(type -> type.kind() == left.get(name).kind());
      lefts.add(List.of(name));
      rights.add(List.of(partners.contains(name) ? name : place.dice().pick(partners)));
    }
    return new On(Keys.of(left, lefts), Keys.of(right, rights));
  }

  private On onOrNone() {
    return place.dice().oneIn(3) ? new On(Keys.NONE, Keys.NONE) : on();
  }

  /**
   * The same keys with a further condition, in which the other side has a name, or else only fields
   * of its own.
   */
  private On withWhere(On on, String nested) {
    Dice dice = place.dice();
    Type own = nested == null ? place.row().without(right.names()) : place.row();
    Type theirs = nested == null ? right.without(place.row().names()) : right;
    List<Between> parts =
        dice.times(
            1,
            3,
            () -> Between.any(dice, own, theirs, dice.oneIn(4) ? List.of("==", "!=") : ORDERS));
    boolean either = dice.oneIn(6);
    String text =
        parts.stream()
            .map(part -> part.text(nested == null ? "" : nested + ".", dice.oneIn(2)))
            .collect(Collectors.joining(either ? " || " : " && ", " where ", ""));
    return new On(
        on.left,
        on.right,
        text,
        (a, b) ->
            either
                ? parts.stream().anyMatch(part -> part.holds(a, b))
                : parts.stream().allMatch(part -> part.holds(a, b)));
  }

  private Step filtering() {
    boolean semi = place.dice().oneIn(2);
    On keys = onOrNone();
    String nested = place.dice().oneIn(2) ? place.dice().name() : null;
    On on = keys.left.isNone() || place.dice().oneIn(2) ? withWhere(keys, nested) : keys;
    return Step.many(
        (semi ? "semi" : "anti")
            + " join "
            + collection
            + (nested == null ? "" : " as " + nested)
            + on,
        place.row(),
        (in, outer) ->
            in.each(
                    (row, out) -> {
                      if (on.matches(row, rows(collection, outer)).isEmpty() != semi) {
                        out.add(row);
                      }
                    })
                .adrift());
  }

  /** The left keys, where their values may also come from the right side. */
  private static Type mergedKeys(On on, boolean fromLeft, boolean fromRight) {
    Type keys = on.left.fields();
    for (int i = 0; fromRight && i < keys.names().size(); i++) {
      String name = keys.names().get(i);
      boolean optional = on.right.fields().get(on.right.fields().names().get(i)).optional();
      keys =
          keys.with(
              name, keys.get(name).optionalIf(optional || (fromLeft && keys.get(name).optional())));
    }
    return keys;
  }

  /** A right row's keys, under the left side's names. */
  private static Struct keysOfRight(On on, Row row) {
    return new Keys("", on.right.paths(), on.left.fields()).struct(row);
  }

  private Step join() {
    boolean cross = place.dice().oneIn(12);
    On keys = cross ? new On(Keys.NONE, Keys.NONE) : onOrNone();
    String side = cross ? "cross " : place.dice().pick(List.of("", "left ", "right ", "full "));
    boolean keepsLeft = side.equals("left ") || side.equals("full ");
    boolean keepsRight = side.equals("right ") || side.equals("full ");
    Type rest = right.without(keys.right.fields().names());
    String nested =
        place.dice().oneIn(4) || !Collections.disjoint(rest.names(), place.row().names())
            ? place.dice().name()
            : null;
    On on =
        !cross && (keys.left.isNone() || place.dice().oneIn(3)) ? withWhere(keys, nested) : keys;
    Type brought = nested == null ? rest : Type.EMPTY.with(nested, right);
    Type after =
        place
            .row()
            .allOrAbsent(keepsRight)
            .with(mergedKeys(on, keepsLeft, keepsRight))
            .plus(brought.allOrAbsent(keepsLeft));
    Function<Row, Struct> fields =
        row ->
            nested == null
                ? (Struct) rest.trim(row.value())
                : Struct.EMPTY.with(nested, row.value());
    return Step.many(
        side + "join " + collection + (nested == null ? "" : " as " + nested) + on,
        after,
        (in, outer) -> {
          List<Row> others = rows(collection, outer);
          Stop.openIf((long) others.size() * in.rows().size() > 100_000);
          Flow joined =
              in.each(
                  (row, out) -> {
                    List<Row> matches = on.matches(row, others);
                    matches.forEach(
                        match -> out.add(row.holding(row.value().with(fields.apply(match)))));
                    if (matches.isEmpty() && keepsLeft) {
                      out.add(row);
                    }
                  });
          List<Row> lefts = in.rows();
          others.stream()
              .filter(other -> keepsRight && on.reversed().matches(other, lefts).isEmpty())
              .forEach(
                  other ->
                      joined.add(other.holding(keysOfRight(on, other).with(fields.apply(other)))));
          return joined.adrift();
        });
  }

  private Step bring() {
    Between asOf =
        place.dice().oneIn(2) ? Between.any(place.dice(), place.row(), right, ORDERS) : null;
    On on = asOf == null ? on() : onOrNone();
    Map<String, String> names = new LinkedHashMap<>();
    place
        .dice()
        .some(right.names(), 2)
        .forEach(
            name ->
                names.put(
                    name,
                    place.row().has(name)
                            || place.draft().given().contains(name)
                            || place.dice().oneIn(3)
                        ? place.dice().name()
                        : name));
    Type after =
        names.keySet().stream()
            .map(name -> Type.EMPTY.with(names.get(name), right.get(name).optionalIf(true)))
            .reduce(place.row(), Type::plus);
    String listed =
        Term.commas(
            names.keySet().stream()
                .map(name -> name + (names.get(name).equals(name) ? "" : " -> " + names.get(name)))
                .toList());
    return Step.many(
        "bring "
            + listed
            + " from "
            + collection
            + on
            + (asOf == null ? "" : " asof " + asOf.text("", false)),
        after,
        (in, outer) -> {
          List<Row> others = rows(collection, outer);
          Flow brought =
              in.each(
                  (row, out) -> {
                    List<Row> matches =
                        asOf == null
                            ? on.matches(row, others)
                            : asOf.nearest(row, on.matches(row, others));
                    Stop.errorIf(matches.size() > 1);
                    out.add(
                        row.holding(
                            names.keySet().stream()
                                .map(
                                    name ->
                                        Struct.EMPTY.with(
                                            names.get(name),
                                            matches.isEmpty()
                                                ? null
                                                : matches.get(0).value().get(name)))
                                .reduce(row.value(), Struct::with)));
                  });
          return brought.adrift();
        });
  }

  private Step cogroup() {
    On on = on();
    Type after =
        mergedKeys(on, true, true)
            .plus("left", Type.listOf(place.row()))
            .plus("right", Type.listOf(right));
    return Step.many(
        "cogroup " + collection + on,
        after,
        (in, outer) ->
            in.whole(
                    (lefts, out) -> {
                      List<Row> others = rows(collection, outer);
                      for (List<Row> group : on.left.groups(lefts)) {
                        Row first = group.get(0);
                        out.add(
                            first
                                .holding(on.left.struct(first))
                                .with("left", values(group))
                                .with("right", values(on.matches(first, others))));
                      }
                      for (List<Row> group : on.right.groups(others)) {
                        Row first = group.get(0);
                        if (on.reversed().matches(first, lefts).isEmpty()) {
                          out.add(
                              first
                                  .holding(keysOfRight(on, first))
                                  .with("left", List.of())
                                  .with("right", values(group)));
                        }
                      }
                    })
                .adrift());
  }

  private Step union() {
    Type left = place.row();
    Type after = left.allOrAbsent(true).with(right.allOrAbsent(true));
    for (String name : left.names().stream().filter(right::has).toList()) {
      DeadEnd.unless(
          left.get(name).required().toString().equals(right.get(name).required().toString()));
      after = after.with(name, left.get(name).orAbsent(right.get(name).optional()));
    }
    return Step.many(
        "union " + collection,
        after,
        (in, outer) -> {
          Flow both = in.each((row, out) -> out.add(row));
          rows(collection, outer).forEach(both::add);
          return both;
        });
  }

  private static List<Struct> values(List<Row> rows) {
    return rows.stream().map(Row::value).toList();
  }
}
