package dev.tenon.datomic;

import static java.util.Objects.requireNonNull;

import clojure.lang.Keyword;
import datomic.Database;
import dev.tenon.datomic.Shape.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The assertions and retractions that make entities what some nodes say. */
final class Changes {
  private final Database db;
  private final Function<Form.Reference, Object> entities;
  private final List<Object> data = new ArrayList<>();
  private long temporaryIds;

  Changes(Database db, Function<Form.Reference, Object> entities) {
    this.db = db;
    this.entities = entities;
  }

  List<Object> data() {
    return data;
  }

  String newEntity() {
    return "tenon-" + temporaryIds++;
  }

  /** Whether anything differs. A new entity has a text for its id. */
  boolean make(Object entity, Node node, @Nullable Keyword position) {
    int before = data.size();
    for (Member member : node.shape().allMembers()) {
      if (member.form().component() != null) {
        replaceComponents(entity, member, node.get(member.ident()));
      } else {
        replace(entity, member.ident(), member.attribute().many(), node);
      }
      Keyword ranks = member.ranks();
      if (ranks != null) {
        replace(entity, ranks, false, node);
      }
    }
    if (position != null) {
      replace(entity, position, false, node);
    }
    if (entity instanceof String && data.size() == before) {
      // An entity exists only by its datoms.
      data.add(List.of(Idents.ADD, entity, Idents.DOC, node.shape().namespace));
    }
    return data.size() > before;
  }

  private List<Object> stored(Object entity, Keyword attribute) {
    return entity instanceof String ? List.of() : Shape.valuesOf(db, entity, attribute);
  }

  private Object resolved(Object value) {
    return value instanceof Form.Reference reference ? entities.apply(reference) : value;
  }

  private void replace(Object entity, Keyword attribute, boolean many, Node node) {
    Map<Object, Object> given = new LinkedHashMap<>();
    node.get(attribute).stream()
        .map(this::resolved)
        .forEach(value -> given.put(SingleForms.canonical(value), value));
    boolean retracts = many || given.isEmpty();
    for (Object old : stored(entity, attribute)) {
      if (given.remove(SingleForms.canonical(old)) == null && retracts) {
        data.add(List.of(Idents.RETRACT, entity, attribute, old));
      }
    }
    given.values().forEach(value -> data.add(List.of(Idents.ADD, entity, attribute, value)));
  }

  /**
   * One that is as given stays. So does one with a unique value, which a new one would clash with.
   */
  private void replaceComponents(Object entity, Member member, List<Object> given) {
    Shape shape = requireNonNull(member.form().component());
    List<Object> stored = stored(entity, member.ident());
    Map<Object, Deque<Object>> byIdentity = new HashMap<>();
    for (Object part : stored) {
      byIdentity.computeIfAbsent(identityOf(part, shape), unused -> new ArrayDeque<>()).add(part);
    }
    Set<Object> kept = new HashSet<>();
    for (Object node : given) {
      Deque<Object> alike = stored.isEmpty() ? null : byIdentity.get(identityOf(node, shape));
      Object part = alike == null ? null : alike.poll();
      if (part == null) {
        part = newEntity();
        data.add(List.of(Idents.ADD, entity, member.ident(), part));
      }
      kept.add(part);
      boolean unusedAsTheDataShowsIt = make(part, (Node) node, member.order());
    }
    stored.stream()
        .filter(part -> !kept.contains(part))
        .forEach(part -> data.add(List.of(Idents.RETRACT_ENTITY, part)));
  }

  private Object identityOf(Object nodeOrEntity, Shape shape) {
    for (Member own : shape.allMembers()) {
      List<Object> values = valuesOf(nodeOrEntity, own.ident());
      if (own.attribute().index() == Catalogue.Definition.Index.UNIQUE && !values.isEmpty()) {
        return List.of(own.ident(), SingleForms.canonical(resolved(values.get(0))));
      }
    }
    // Without its position, so that one which has only moved stays.
    return contentOf(nodeOrEntity, shape, null);
  }

  /** Equal for a node and an entity that say the same. */
  private Object contentOf(Object nodeOrEntity, Shape shape, @Nullable Keyword position) {
    List<Object> content = new ArrayList<>();
    for (Member member : shape.allMembers()) {
      Shape inner = member.form().component();
      content.add(
          valuesOf(nodeOrEntity, member.ident()).stream()
              .map(
                  value ->
                      inner == null
                          ? SingleForms.canonical(resolved(value))
                          : contentOf(value, inner, member.order()))
              .collect(Collectors.groupingBy(value -> value, Collectors.counting())));
      Keyword ranks = member.ranks();
      content.add(ranks == null ? List.of() : valuesOf(nodeOrEntity, ranks));
    }
    content.add(position == null ? List.of() : valuesOf(nodeOrEntity, position));
    return content;
  }

  private List<Object> valuesOf(Object nodeOrEntity, Keyword attribute) {
    return nodeOrEntity instanceof Node node
        ? node.get(attribute)
        : stored(nodeOrEntity, attribute);
  }
}
