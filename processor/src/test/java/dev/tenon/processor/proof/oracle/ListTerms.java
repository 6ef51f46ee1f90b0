package dev.tenon.processor.proof.oracle;

import dev.tenon.processor.proof.oracle.Term.Level;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes the expressions that give lists, and those that read them. */
record ListTerms(Terms terms) {
  Term list() {
    Dice dice = terms.dice();
    return dice.any(
        List.of(
            () -> terms.path(type -> type.kind() == Kind.LIST),
            this::throughList,
            this::zip,
            () -> {
              Term first = terms.scalar();
              return listOf(List.of(first, terms.of(first.kind())));
            },
            () ->
                Term.call(
                    "split(%s, ',')",
                    Type.listOf(Kind.STRING.type()),
                    List.of(terms.of(Kind.STRING)),
                    values -> List.of(((String) values.get(0)).split(",", -1)))));
  }

  Term of(Kind kind) {
    return terms
        .dice()
        .any(
            List.of(
                () -> aggregate(kind), () -> aggregate(kind), () -> at(kind), () -> summary(kind)));
  }

  static Term listOf(List<Term> items) {
    Type element = items.get(0).type().optionalIf(Term.anyOptional(items));
    return Term.of(
        "[" + Term.commas(items) + "]",
        Level.ATOM,
        Type.listOf(element),
        scope -> Term.values(items, scope),
        items);
  }

  private Term throughList() {
    Term list = terms.path(type -> type.isListOf(Kind.RECORD));
    Type element = list.type().element();
    List<String> path = terms.dice().pick(element.paths(type -> type.element() == null));
    return Term.call(
        "%s." + String.join(".", path),
        Type.listOf(element.get(path)),
        List.of(list),
        values ->
            ((List<?>) values.get(0))
                .stream().map(each -> each == null ? null : ((Struct) each).get(path)).toList());
  }

  private Term zip() {
    List<String> names =
        terms.dice().some(terms.scope().names(type -> type.kind() == Kind.LIST), 2);
    DeadEnd.unless(
        names.size() == 2
            && names.stream().allMatch(name -> name.matches("\\w+") && !name.equals("it")));
    Type pair = terms.scope().only(names).changing(names, Type::element);
    return Term.call(
        "zip(%s, %s)",
        Type.listOf(pair),
        names.stream().map(name -> Term.path(List.of(name), terms.scope().get(name))).toList(),
        values -> {
          List<?> left = (List<?>) values.get(0);
          List<?> right = (List<?>) values.get(1);
          Stop.badRowIf(left.size() != right.size());
          return IntStream.range(0, left.size())
              .mapToObj(
                  i ->
                      Struct.EMPTY.with(names.get(0), left.get(i)).with(names.get(1), right.get(i)))
              .toList();
        });
  }

  private Term at(Kind kind) {
    Term list = terms.dice().until(this::list, term -> term.type().isListOf(kind));
    return Term.call(
        "at(%s, %s)",
        kind.type().optionalIf(true),
        List.of(list, terms.of(Kind.INT)),
        values -> {
          List<?> all = (List<?>) values.get(0);
          int place = (Integer) values.get(1);
          return place >= 0 && place < all.size() ? all.get(place) : null;
        });
  }

  private Term summary(Kind kind) {
    if (kind == Kind.INT) {
      return Term.call(
          "size(%s)", kind.type(), List.of(list()), values -> ((List<?>) values.get(0)).size());
    }
    DeadEnd.unless(kind == Kind.STRING);
    Term list = terms.dice().until(this::list, term -> term.type().element().equals(kind.type()));
    return Term.call(
        "joinText(%s, '+')",
        kind.type(),
        List.of(list),
        values ->
            ((List<?>) values.get(0))
                .stream().map(String.class::cast).collect(Collectors.joining("+")));
  }

  /** An aggregate of one row's list. Its arguments see each element under the list's path. */
  private Term aggregate(Kind kind) {
    DeadEnd.unless(!terms.aggregated());
    Dice dice = terms.dice();
    String list =
        dice.pick(
            terms
                .scope()
                .names(
                    type ->
                        type.kind() == Kind.LIST
                            && !type.optional()
                            && type.element().element() == null));
    Type element = terms.scope().get(list).element();
    Type scalars = terms.scope().only(terms.scope().names(type -> type.kind().isScalar()));
    Type flat =
        element.kind() == Kind.RECORD
            ? element.only(element.names(type -> type.kind().isScalar()))
            : element;
    Type scope = (dice.oneIn(3) ? scalars : Type.EMPTY).with(list, flat);
    Fold fold =
        dice.until(
            () -> new Folds(dice, scope, false).any(),
            made -> made.type().kind() == kind && made.goesThrough(list, element));
    return Term.of(
        fold.text(),
        Level.ATOM,
        fold.type(),
        outer ->
            fold.result(
                outer.elements(list).stream()
                    .map(each -> fold.input(outer.with(list, each)))
                    .toList()),
        fold.parts());
  }
}
