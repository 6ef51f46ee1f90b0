package dev.tenon.datomic;

import clojure.lang.Keyword;
import datomic.Attribute;
import datomic.Database;
import datomic.Datom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which row has each value of a unique attribute. Datomic would merge a new entity into any that
 * has one of its identities, whatever their keys say.
 */
final class UniqueValues {
  private final Database db;
  private final Map<List<Object>, Object> claimed = new HashMap<>();

  UniqueValues(Database db) {
    this.db = db;
  }

  /** Whether the value is the row's to have, in itself or in a component. */
  boolean claim(Object row, Keyword attribute, Object value) {
    boolean isNew =
        db.attribute(attribute).valueType().equals(Attribute.TYPE_REF) && value instanceof String;
    if (!isNew) {
      for (Datom stored : db.datoms(Database.AVET, attribute, value)) {
        if (!isWithin(stored.e(), row)) {
          return false;
        }
      }
    }
    return claimed
        .computeIfAbsent(List.of(attribute, SingleForms.canonical(value)), unused -> row)
        .equals(row);
  }

  private boolean isWithin(Object entity, Object row) {
    Set<Object> seen = new HashSet<>();
    Deque<Object> owners = new ArrayDeque<>(List.of(entity));
    while (!owners.isEmpty() && !owners.contains(row)) {
      for (Datom link : db.datoms(Database.VAET, owners.remove())) {
        if (db.attribute(link.a()).isComponent() && seen.add(link.e())) {
          owners.add(link.e());
        }
      }
    }
    return !owners.isEmpty();
  }
}
