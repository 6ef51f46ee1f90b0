package dev.tenon.datomic;

import static java.util.Objects.requireNonNull;

import clojure.lang.Keyword;
import datomic.Attribute;
import datomic.Database;
import datomic.Datom;
import dev.tenon.TenonException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A database's attributes and idents, with an account of those that are missing or do not fit. */
final class Catalogue {
  private final Database db;
  private final Map<Keyword, Definition> missing = new LinkedHashMap<>();
  private final Set<Keyword> missingIdents = new LinkedHashSet<>();
  private final Set<String> errors = new LinkedHashSet<>();

  /** What matters of an attribute. Its type is a name such as {@code string}. */
  record Definition(Keyword ident, String type, boolean many, boolean component, Index index) {
    enum Index {
      NONE,
      BY_VALUE,
      UNIQUE
    }

    boolean isRef() {
      return type.equals("ref");
    }

    String describe() {
      return (many ? "many of " : "") + (component ? "component" : type);
    }

    private Map<Keyword, Object> installation() {
      Map<Keyword, Object> entity = new LinkedHashMap<>();
      entity.put(Idents.IDENT, ident);
      entity.put(Idents.parse("db/valueType"), Keyword.intern("db.type", type));
      entity.put(
          Idents.parse("db/cardinality"), Keyword.intern("db.cardinality", many ? "many" : "one"));
      if (component) {
        entity.put(Idents.parse("db/isComponent"), true);
      }
      if (index != Index.NONE) {
        entity.put(Idents.parse("db/index"), true);
      }
      if (index == Index.UNIQUE) {
        entity.put(Idents.parse("db/unique"), Attribute.UNIQUE_IDENTITY);
      }
      return entity;
    }
  }

  Catalogue(Database db) {
    this.db = db;
  }

  /** One that is installed, or has been asked for. */
  @Nullable Definition find(Keyword ident) {
    Attribute stored = db.entid(ident) == null ? null : db.attribute(ident);
    if (stored == null) {
      return missing.get(ident);
    }
    return new Definition(
        ident,
        ((Keyword) stored.valueType()).getName(),
        stored.cardinality().equals(Attribute.CARDINALITY_MANY),
        stored.isComponent(),
        stored.unique() != null ? Definition.Index.UNIQUE : Definition.Index.NONE);
  }

  /** The attribute of that name, which is noted as missing if there is none. */
  Definition require(Definition wanted) {
    Definition found = find(wanted.ident);
    if (found == null) {
      missing.put(wanted.ident, wanted);
    }
    return found == null ? wanted : found;
  }

  List<Keyword> attributesIn(String namespace) {
    List<Keyword> idents = new ArrayList<>();
    for (Datom installed : db.datoms(Database.AEVT, Idents.parse("db.install/attribute"))) {
      if (db.ident(installed.v()) instanceof Keyword ident
          && namespace.equals(ident.getNamespace())) {
        idents.add(ident);
      }
    }
    return idents;
  }

  /** The entity of the first of some idents that is there. If none is, the first is missing. */
  Object requireIdent(List<Keyword> spellings) {
    for (Keyword ident : spellings) {
      if (db.entid(ident) != null) {
        return requireNonNull(db.entid(ident));
      }
    }
    missingIdents.add(spellings.get(0));
    return spellings.get(0);
  }

  void refuse(String reason) {
    errors.add(reason);
  }

  /** What installs all that is missing. */
  List<Object> missing(String what) {
    throwIfAny(what, List.copyOf(errors));
    return Stream.<Object>concat(
            missing.values().stream().map(Definition::installation),
            missingIdents.stream().map(ident -> Map.of(Idents.IDENT, ident)))
        .toList();
  }

  void requireComplete(String what) {
    List<String> all = new ArrayList<>(errors);
    List<String> absent =
        Stream.concat(missing.keySet().stream(), missingIdents.stream())
            .map(Keyword::toString)
            .toList();
    if (!absent.isEmpty()) {
      all.add(
          "the database has no "
              + String.join(", ", absent)
              + "; call createAttributes, or name another attribute with @Field");
    }
    throwIfAny(what, all);
  }

  private static void throwIfAny(String what, List<String> reasons) {
    if (!reasons.isEmpty()) {
      throw new TenonException(what + ":\n  " + String.join("\n  ", reasons));
    }
  }
}
