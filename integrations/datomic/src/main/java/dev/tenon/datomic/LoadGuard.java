package dev.tenon.datomic;

import clojure.lang.Keyword;
import datomic.Database;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entity for each namespace, whose {@code :db/doc} every load swaps for a new text. So of two
 * loads that were planned on the same state, the second fails, and is planned again.
 */
final class LoadGuard {
  private LoadGuard() {}

  private static Keyword identOf(String namespace) {
    return Keyword.intern("dev.tenon.loads", namespace);
  }

  /** What makes it, if it is not there. Doing that twice is harmless. */
  static List<Object> missing(Database db, String namespace) {
    Keyword ident = identOf(namespace);
    return db.entid(ident) == null ? List.of(Map.of(Idents.IDENT, ident)) : List.of();
  }

  static @Nullable Object lastLoad(Database db, String namespace) {
    return missing(db, namespace).isEmpty() ? db.entity(identOf(namespace)).get(Idents.DOC) : null;
  }

  static Object swap(Database db, String namespace, String load) {
    return Arrays.asList(Idents.CAS, identOf(namespace), Idents.DOC, lastLoad(db, namespace), load);
  }
}
