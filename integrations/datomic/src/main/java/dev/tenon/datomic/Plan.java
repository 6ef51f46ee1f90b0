package dev.tenon.datomic;

import static java.util.Objects.requireNonNull;

import clojure.lang.Keyword;
import datomic.Database;
import dev.tenon.Problem;
import dev.tenon.datomic.Shape.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** The transaction that some loads come to, on one state of the database. */
final class Plan {
  final Database db;
  private final Finder finder;
  private final Changes changes;
  private final UniqueValues uniques;

  record Counts(long inserted, long updated, long unchanged) {}

  Plan(Database db) {
    this.db = db;
    finder = new Finder(db);
    uniques = new UniqueValues(db);
    changes = new Changes(db, reference -> finder.find(reference).get(0));
  }

  List<Object> data() {
    return changes.data();
  }

  /**
   * Adds a load, whose rows may refer to each other and to those of earlier ones.
   *
   * @param refuse hears of each row that is left out, by its index
   */
  Counts add(List<Node> rows, BiConsumer<Integer, List<Problem>> refuse) {
    Map<Integer, List<Problem>> refused = new TreeMap<>();
    Map<Integer, Object> entities = identify(rows, refused);
    for (boolean settled = false; !settled; ) {
      // A row that is left out may be what another refers to.
      List<Object> gone = new ArrayList<>();
      for (int index : List.copyOf(entities.keySet())) {
        List<Problem> problems = new ArrayList<>();
        check(requireNonNull(entities.get(index)), rows.get(index), "", problems);
        if (!problems.isEmpty()) {
          refused.put(index, problems);
          gone.add(entities.remove(index));
        }
      }
      finder.remove(gone);
      settled = gone.isEmpty();
    }
    refused.forEach(refuse);
    long inserted = 0;
    long changed = 0;
    for (Map.Entry<Integer, Object> row : entities.entrySet()) {
      inserted += row.getValue() instanceof String ? 1 : 0;
      changed += changes.make(row.getValue(), rows.get(row.getKey()), null) ? 1 : 0;
    }
    return new Counts(inserted, changed - inserted, entities.size() - changed);
  }

  private Map<Integer, Object> identify(List<Node> rows, Map<Integer, List<Problem>> refused) {
    Map<Integer, Object> entities = new LinkedHashMap<>();
    Map<Object, Node> pending = new LinkedHashMap<>();
    for (int index = 0; index < rows.size(); index++) {
      Node row = rows.get(index);
      Map<Keyword, Object> key = new LinkedHashMap<>();
      row.shape().key.forEach(member -> key.put(member.ident(), row.get(member.ident()).get(0)));
      Form.Reference reference = new Form.Reference(key);
      List<Object> found = finder.find(reference);
      if (found.size() > 1) {
        refused.put(index, List.of(unmatched("duplicate-key", "", reference, found.size())));
      } else {
        Object entity = found.isEmpty() ? changes.newEntity() : found.get(0);
        entities.put(index, entity);
        pending.put(entity, row);
      }
    }
    finder.add(pending);
    return entities;
  }

  private void check(Object row, Node node, String path, List<Problem> problems) {
    for (Member member : node.shape().allMembers()) {
      List<Object> values = node.get(member.ident());
      for (int i = 0; i < values.size(); i++) {
        Object value = values.get(i);
        if (value instanceof Node part) {
          check(row, part, pathOf(path, member, i) + ".", problems);
          continue;
        }
        List<Object> found =
            value instanceof Form.Reference reference ? finder.find(reference) : List.of(value);
        if (found.size() != 1) {
          problems.add(
              unmatched(
                  "bad-reference", pathOf(path, member, i), (Form.Reference) value, found.size()));
        } else if (member.attribute().index() == Catalogue.Definition.Index.UNIQUE
            && !uniques.claim(row, member.ident(), found.get(0))) {
          problems.add(
              Problem.of(
                  "duplicate-key",
                  pathOf(path, member, i),
                  value.toString(),
                  "an entity with another key has %s, which is unique"
                      .formatted(new Form.Reference(Map.of(member.ident(), value)))));
        }
      }
    }
  }

  private static String pathOf(String outer, Member member, int index) {
    return outer + member.javaName() + (member.attribute().many() ? "[" + index + "]" : "");
  }

  private static Problem unmatched(String code, String field, Form.Reference reference, int count) {
    return Problem.of(
        code,
        field,
        reference.key().values().stream().map(String::valueOf).collect(Collectors.joining(", ")),
        (count == 0 ? "no entity has " : count + " entities have ") + reference);
  }
}
