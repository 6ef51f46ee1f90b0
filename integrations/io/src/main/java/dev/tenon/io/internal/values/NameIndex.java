package dev.tenon.io.internal.values;

import dev.tenon.SchemaField;
import dev.tenon.internal.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds which of several things, such as fields or enum constants, a name stands for. */
public final class NameIndex {
  private static final int SEVERAL = -1;

  private final Map<String, Match> exact = new HashMap<>();
  private final Map<String, Match> loose = new HashMap<>();

  /**
   * A thing that a name stands for.
   *
   * @param rank how well the name fits, from 1; where two names find one thing, the lower wins
   */
  public record Match(int index, int rank) {}

  /** Takes each thing's names: first the one that is written, then others that are accepted. */
  public NameIndex(List<List<String>> names) {
    for (int index = 0; index < names.size(); index++) {
      int rank = 1;
      for (String name : names.get(index)) {
        exact.merge(name, new Match(index, rank), NameIndex::better);
        String key = Names.loose(name);
        if (!key.isEmpty()) {
          loose.merge(key, new Match(index, rank + 2), NameIndex::better);
        }
        rank = 2;
      }
    }
  }

  /** An index of things that have one name each. */
  public static NameIndex of(List<String> names) {
    return new NameIndex(names.stream().map(List::of).toList());
  }

  /** An index of a record's fields. */
  public static NameIndex ofFields(List<SchemaField> fields) {
    return new NameIndex(fields.stream().map(NameIndex::namesOf).toList());
  }

  /** The places of those among some names that fit one thing best. */
  public List<Integer> best(int index, List<String> names) {
    TreeMap<Integer, List<Integer>> byRank = new TreeMap<>();
    for (int place = 0; place < names.size(); place++) {
      Match match = find(names.get(place));
      if (match != null && match.index() == index) {
        byRank.computeIfAbsent(match.rank(), unused -> new ArrayList<>()).add(place);
      }
    }
    return byRank.isEmpty() ? List.of() : byRank.firstEntry().getValue();
  }

  /** The names that a field answers to, the written one first. */
  public static List<String> namesOf(SchemaField field) {
    Set<String> names = new LinkedHashSet<>();
    names.add(field.externalName());
    names.addAll(field.aliases());
    names.add(field.name());
    return List.copyOf(names);
  }

  private static Match better(Match a, Match b) {
    if (a.rank() == b.rank()) {
      return a.index() == b.index() ? a : new Match(SEVERAL, a.rank());
    }
    return a.rank() < b.rank() ? a : b;
  }

  /** What the name stands for; null if nothing, or if it fits several things equally well. */
  public @Nullable Match find(String name) {
    Match match = exact.get(name);
    if (match == null) {
      match = loose.get(Names.loose(name));
    }
    return match == null || match.index() == SEVERAL ? null : match;
  }
}
