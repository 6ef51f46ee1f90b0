package dev.tenon.datomic;

import clojure.lang.IPersistentVector;
import clojure.lang.Keyword;
import clojure.lang.Symbol;
import datomic.Util;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a query finds.
 *
 * @param elements variables, aggregates and pulls
 * @param keys the names that the query gives them, if it does
 */
record FindSpec(List<?> elements, List<?> keys, boolean hasManyRows, boolean hasTuples) {
  /** For a query that Datomic has accepted. */
  static FindSpec of(String datalog) {
    Object query = Util.read(datalog);
    List<?> find = clause(query, "find");
    List<?> keys =
        Stream.of("keys", "strs", "syms").flatMap(name -> clause(query, name).stream()).toList();
    if (find.get(0) instanceof IPersistentVector) {
      List<?> inner = (List<?>) find.get(0);
      boolean isCollection = inner.get(inner.size() - 1).equals(Symbol.intern("..."));
      return new FindSpec(
          isCollection ? inner.subList(0, 1) : inner, keys, isCollection, !isCollection);
    }
    boolean isScalar = find.get(find.size() - 1).equals(Symbol.intern("."));
    return new FindSpec(isScalar ? find.subList(0, 1) : find, keys, !isScalar, !isScalar);
  }

  private static List<?> clause(Object query, String name) {
    Keyword keyword = Keyword.intern(name);
    if (query instanceof Map<?, ?> clauses) {
      return clauses.get(keyword) instanceof List<?> found ? found : List.of();
    }
    return ((List<?>) query)
        .stream()
            .dropWhile(each -> !keyword.equals(each))
            .skip(1)
            .takeWhile(each -> !(each instanceof Keyword))
            .toList();
  }

  /** A result of any form, as tuples. */
  List<List<?>> tuplesOf(@Nullable Object result) {
    if (result == null) {
      return List.of();
    }
    return (hasManyRows ? (Collection<?>) result : List.of(result))
        .stream().map(this::tupleOf).toList();
  }

  private List<?> tupleOf(@Nullable Object row) {
    if (!keys.isEmpty() && row instanceof Map<?, ?> named) {
      return keys.stream().map(key -> valueOf(named, key.toString())).toList();
    }
    return hasTuples && row instanceof List<?> tuple ? tuple : Collections.singletonList(row);
  }

  private static @Nullable Object valueOf(Map<?, ?> row, String name) {
    return Stream.of(Keyword.intern(name), name, Symbol.intern(name))
        .filter(row::containsKey)
        .findFirst()
        .map(row::get)
        .orElse(null);
  }

  boolean isPull(int index) {
    return elements.get(index) instanceof List<?> call && call.get(0).equals(Symbol.intern("pull"));
  }

  /** What an element may be called, the best first: {@code (sum ?amount)} has three names. */
  List<String> namesOf(int index) {
    if (!keys.isEmpty()) {
      return List.of(((Symbol) keys.get(index)).getName(), keys.get(index).toString());
    }
    if (!(elements.get(index) instanceof List<?> call)) {
      return List.of(elements.get(index).toString().substring(1));
    }
    String function = call.get(0).toString();
    String variable =
        call.stream()
            .filter(each -> each instanceof Symbol && each.toString().startsWith("?"))
            .map(each -> each.toString().substring(1))
            .findFirst()
            .orElse(function);
    return isPull(index)
        ? List.of(variable)
        : List.of(function + "-" + variable, variable, function);
  }
}
