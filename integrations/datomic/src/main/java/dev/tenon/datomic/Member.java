package dev.tenon.datomic;

import static java.util.Objects.requireNonNull;

import clojure.lang.Keyword;
import datomic.Database;
import dev.tenon.io.connector.UnfitValueException;
import dev.tenon.io.connector.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One attribute of a shape.
 *
 * @param name what a document calls it
 * @param javaName what a problem calls it
 * @param order what keeps the order of a list, which an attribute does not. Each component has its
 *     position there. For single values, their owner has a text of their ranks.
 */
record Member(
    String name,
    String javaName,
    Catalogue.Definition attribute,
    Form form,
    boolean optional,
    Holds holds,
    @Nullable Keyword order) {
  private static final Pattern RANKS = Pattern.compile("\\d{1,9}");

  enum Holds {
    LIST,
    MAP,
    OTHER
  }

  /** Its own values, and those of its order. */
  record Stored(Map<Keyword, List<Object>> values) {}

  Keyword ident() {
    return attribute.ident();
  }

  /** The attribute of its owner that has its ranks, if any. */
  @Nullable Keyword ranks() {
    return form.component() == null ? order : null;
  }

  Stored write(Object value) {
    if (!attribute.many()) {
      return new Stored(Map.of(ident(), List.of(form.write().apply(value))));
    }
    Collection<?> elements =
        value instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) value;
    Set<Object> seen = new HashSet<>();

    List<Object> stored = new ArrayList<>();
    for (Object each : Values.ofElements(elements, (index, element) -> element(element, seen))) {
      // An absent element is a component with no value.
      stored.add(each == null ? form.write().apply(Optional.empty()) : each);
    }
    Map<Keyword, List<Object>> values = new LinkedHashMap<>(Map.of(ident(), stored));
    if (order != null && form.component() != null) {
      for (int i = 0; i < stored.size(); i++) {
        ((Shape.Node) stored.get(i)).values().put(order, List.of((long) i));
      }
    } else if (order != null && !stored.isEmpty()) {
      List<Object> distinct = sorted(stored);
      values.put(ident(), distinct);
      values.put(
          order,
          List.of(
              stored.stream()
                  .map(each -> "" + Collections.binarySearch(distinct, each, SingleForms.ORDER))
                  .collect(Collectors.joining(" "))));
    }
    return new Stored(values);
  }

  private Object element(Object element, Set<Object> seen) {
    Object stored = form.write().apply(element);
    if (holds == Holds.LIST
        && order == null
        && form.component() == null
        && !seen.add(SingleForms.canonical(stored))) {
      throw new UnfitValueException(
          element, "stands twice, and " + ident() + " holds each value once");
    }
    return stored;
  }

  private static List<Object> sorted(List<Object> values) {
    Set<Object> distinct = new TreeSet<>(SingleForms.ORDER);
    distinct.addAll(values);
    return List.copyOf(distinct);
  }

  /** Null if it is absent. An optional collection with nothing in it is that. */
  @Nullable Object read(Database db, Object entity) {
    List<Object> stored = Shape.valuesOf(db, entity, ident());
    if (stored.isEmpty() && (optional || !attribute.many())) {
      return null;
    } else if (!attribute.many()) {
      return form.read().apply(db, stored.get(0));
    }
    // An entry is no value of a field, so nothing else would work it out.
    return inOrder(db, entity, stored).stream()
        .map(each -> form.read().apply(db, each))
        .map(each -> holds == Holds.MAP ? Form.Deferred.workedOut(each) : each)
        .toList();
  }

  private List<Object> inOrder(Database db, Object entity, List<Object> stored) {
    Keyword by = order;
    if (by == null) {
      return stored;
    } else if (form.component() != null) {
      Map<Object, Long> positions = new LinkedHashMap<>();
      for (Object part : stored) {
        List<Object> own = Shape.valuesOf(db, part, by);
        positions.put(part, own.isEmpty() ? Long.MAX_VALUE : (Long) own.get(0));
      }
      return stored.stream()
          .sorted(Comparator.comparing(part -> requireNonNull(positions.get(part))))
          .toList();
    }
    List<Object> distinct = sorted(stored);
    List<Integer> ranks =
        Shape.valuesOf(db, entity, by).stream()
            .flatMap(text -> RANKS.matcher((String) text).results())
            .map(rank -> Integer.valueOf(rank.group()))
            .toList();
    // Another writer may have changed the values since.
    boolean fits =
        Set.copyOf(ranks).size() == distinct.size()
            && ranks.stream().allMatch(rank -> rank < distinct.size());
    return fits ? ranks.stream().map(distinct::get).toList() : distinct;
  }
}
