package dev.tenon.datomic;

import clojure.lang.Keyword;
import datomic.Database;
import datomic.Datom;
import dev.tenon.io.connector.DocumentReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a value is an entity: a record, a record of a sealed interface, or an element or an entry.
 */
final class Shape {
  final String namespace;

  /** Filled after it is made, as a record may hold itself. */
  final List<Member> members = new ArrayList<>();

  final List<Member> key = new ArrayList<>();

  /** For a sealed interface, the shapes of its records, by the name that its one member has. */
  Map<String, Shape> variants = Map.of();

  /** Whether it only holds an element that cannot be a datom's value, such as another list. */
  boolean isElement;

  /** The name of the field that reads the entity's id. */
  @Nullable String idField;

  /** Gives each member's stored values, by its index, or null where it has none. */
  private final Function<Object, List<@Nullable Object>> split;

  /** What is to be stored of an entity: for each attribute, its values. */
  record Node(Shape shape, Map<Keyword, List<Object>> values) {
    int size() {
      return values.values().stream()
          .flatMap(List::stream)
          .mapToInt(value -> value instanceof Node part ? 1 + part.size() : 1)
          .sum();
    }

    List<Object> get(Keyword attribute) {
      return values.getOrDefault(attribute, List.of());
    }
  }

  Shape(String namespace, Function<Object, List<@Nullable Object>> split) {
    this.namespace = namespace;
    this.split = split;
  }

  Node nodeOf(Object value) {
    Node node = new Node(this, new LinkedHashMap<>());
    for (Object ofMember : split.apply(value)) {
      if (ofMember instanceof Member.Stored stored) {
        node.values.putAll(stored.values());
      }
    }
    return node;
  }

  /** With those of all its variants. */
  List<Member> allMembers() {
    List<Member> all = new ArrayList<>(members);
    variants.values().forEach(variant -> all.addAll(variant.members));
    return all;
  }

  /** The plain value of an entity that lies within another. */
  @Nullable Object read(Database db, Object entity) {
    Map<String, @Nullable Object> document = read(db, entity, members);
    Shape variant =
        variants.isEmpty()
            ? null
            : variants.get(
                document.get(DocumentReader.TYPE_KEY) instanceof String name ? name : "");
    if (variant != null) {
      document.putAll(variant.read(db, entity, variant.members));
    }
    return isElement ? document.get(members.get(0).name()) : document;
  }

  /** An entity as a document, of which the records within are read only when they are wanted. */
  Map<String, @Nullable Object> read(Database db, Object entity, List<Member> wanted) {
    Map<String, @Nullable Object> document = new LinkedHashMap<>();
    for (Member member : wanted) {
      Object value = member.read(db, entity);
      if (value != null) {
        document.put(member.name(), value);
      }
    }
    if (idField != null) {
      document.put(idField, entity);
    }
    return document;
  }

  static List<Object> valuesOf(Database db, Object entity, Keyword attribute) {
    List<Object> values = new ArrayList<>();
    for (Datom datom : db.datoms(Database.EAVT, entity, attribute)) {
      values.add(datom.v());
    }
    return values;
  }
}
