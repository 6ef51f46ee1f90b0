package dev.tenon.datomic;

import clojure.lang.Keyword;
import datomic.Attribute;
import datomic.Database;
import datomic.Datom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds entities by their values, in a database as it will be after a transaction. */
final class Finder {
  /** An index that has more entities than this for a value is slower than one pass over all. */
  private static final int MOST_CANDIDATES = 64;

  private final Database db;

  /** The rows of the transaction, by their ids or their temporary ids. */
  private final Map<Object, Shape.Node> pending = new LinkedHashMap<>();

  private final Map<List<Keyword>, Map<List<Object>, List<Object>>> pendingByKey = new HashMap<>();
  private final Map<List<Keyword>, Map<List<Object>, List<Object>>> storedByKey = new HashMap<>();

  Finder(Database db) {
    this.db = db;
  }

  void add(Map<Object, Shape.Node> rows) {
    pending.putAll(rows);
    pendingByKey.clear();
  }

  void remove(List<Object> entities) {
    entities.forEach(pending::remove);
    pendingByKey.clear();
  }

  List<Object> find(Form.Reference reference) {
    Map<Keyword, Object> key = new LinkedHashMap<>();
    for (Map.Entry<Keyword, Object> part : reference.key().entrySet()) {
      List<Object> inner =
          part.getValue() instanceof Form.Reference other ? find(other) : List.of(part.getValue());
      if (inner.size() != 1) {
        return List.of();
      }
      key.put(part.getKey(), inner.get(0));
    }
    if (key.containsKey(Idents.ID) || key.containsKey(Idents.IDENT)) {
      Object id = db.entid(key.values().iterator().next());
      boolean exists =
          id instanceof Long own && own >= 0 && db.datoms(Database.EAVT, id).iterator().hasNext();
      return exists ? List.of(id) : List.of();
    }
    List<Keyword> attributes = List.copyOf(key.keySet());
    List<Object> loaded =
        pendingByKey
            .computeIfAbsent(attributes, this::indexOfPending)
            .getOrDefault(canonical(reference.key().values().stream()), List.of());
    return Stream.concat(
            loaded.stream(),
            stored(key).stream().filter(entity -> !isOverwritten(entity, attributes)))
        .distinct()
        .toList();
  }

  private boolean isOverwritten(Object entity, List<Keyword> attributes) {
    Shape.Node node = pending.get(entity);
    return node != null
        && node.shape().members.stream().map(Member::ident).toList().containsAll(attributes);
  }

  private Map<List<Object>, List<Object>> indexOfPending(List<Keyword> attributes) {
    Map<List<Object>, List<Object>> index = new HashMap<>();
    pending.forEach((entity, node) -> put(index, entity, attributes, node::get));
    return index;
  }

  private List<Object> stored(Map<Keyword, Object> key) {
    boolean hasNewEntity =
        key.entrySet().stream()
            .anyMatch(part -> isRef(part.getKey()) && part.getValue() instanceof String);
    if (hasNewEntity) {
      return List.of();
    }
    List<Keyword> attributes = List.copyOf(key.keySet());
    List<Object> wanted = canonical(key.values().stream());
    List<Object> candidates = storedByKey.containsKey(attributes) ? null : fewestByIndex(key);
    if (candidates == null) {
      return storedByKey
          .computeIfAbsent(attributes, this::indexOfStored)
          .getOrDefault(wanted, List.of());
    }
    return candidates.stream()
        .filter(
            entity -> wanted.equals(keyOf(attributes, each -> Shape.valuesOf(db, entity, each))))
        .toList();
  }

  /** Goes through the index of each attribute in step, until one ends. Null if none does soon. */
  private @Nullable List<Object> fewestByIndex(Map<Keyword, Object> key) {
    Map<Iterator<Datom>, List<Object>> indexes = new LinkedHashMap<>();
    key.forEach(
        (attribute, value) -> {
          if (isRef(attribute)) {
            indexes.put(db.datoms(Database.VAET, value, attribute).iterator(), new ArrayList<>());
          } else if (db.attribute(attribute).hasAVET()) {
            indexes.put(db.datoms(Database.AVET, attribute, value).iterator(), new ArrayList<>());
          }
        });
    for (int step = 0; step <= MOST_CANDIDATES; step++) {
      for (Map.Entry<Iterator<Datom>, List<Object>> index : indexes.entrySet()) {
        if (!index.getKey().hasNext()) {
          return index.getValue();
        }
        index.getValue().add(index.getKey().next().e());
      }
    }
    return null;
  }

  private boolean isRef(Keyword attribute) {
    return db.attribute(attribute).valueType().equals(Attribute.TYPE_REF);
  }

  private Map<List<Object>, List<Object>> indexOfStored(List<Keyword> attributes) {
    Map<List<Object>, List<Object>> index = new HashMap<>();
    for (Datom datom : db.datoms(Database.AEVT, attributes.get(0))) {
      put(index, datom.e(), attributes, each -> Shape.valuesOf(db, datom.e(), each));
    }
    return index;
  }

  private static void put(
      Map<List<Object>, List<Object>> index,
      Object entity,
      List<Keyword> attributes,
      Function<Keyword, List<Object>> values) {
    List<Object> key = keyOf(attributes, values);
    if (key.size() == attributes.size()) {
      index.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(entity);
    }
  }

  private static List<Object> keyOf(
      List<Keyword> attributes, Function<Keyword, List<Object>> values) {
    return canonical(attributes.stream().flatMap(each -> values.apply(each).stream().limit(1)));
  }

  private static List<Object> canonical(Stream<Object> values) {
    return values.map(SingleForms::canonical).toList();
  }
}
