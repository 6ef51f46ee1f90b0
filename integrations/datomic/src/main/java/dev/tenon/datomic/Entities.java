package dev.tenon.datomic;

import datomic.Database;
import datomic.Datom;
import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.DocumentReader;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The entities of a namespace, by a merge of its attributes' indexes. */
final class Entities implements DocumentReader {
  private final Database db;
  private final Shape shape;
  private final List<Member> wanted;
  private final Queue<Head> heads = new PriorityQueue<>(Comparator.comparingLong(Head::entity));
  private long entity = -1;

  private record Head(long entity, Iterator<Datom> rest) {}

  Entities(Database db, Shape shape, List<SchemaField> needed) {
    this.db = db;
    this.shape = shape;
    List<String> names = needed.stream().map(SchemaField::externalName).toList();
    wanted = shape.members.stream().filter(member -> names.contains(member.name())).toList();
    // One of another namespace, such as :db/doc, may be on entities of any kind.
    List<Member> own =
        shape.members.stream()
            .filter(member -> shape.namespace.equals(member.ident().getNamespace()))
            .toList();
    for (Member member : own.isEmpty() ? shape.members : own) {
      advance(db.datoms(Database.AEVT, member.ident()).iterator());
    }
  }

  private void advance(Iterator<Datom> datoms) {
    if (datoms.hasNext()) {
      heads.add(new Head((Long) datoms.next().e(), datoms));
    }
  }

  @Override
  public @Nullable Map<String, ?> next() {
    for (Head head = heads.poll(); head != null; head = heads.poll()) {
      advance(head.rest);
      if (head.entity != entity) {
        entity = head.entity;
        return shape.read(db, entity, wanted);
      }
    }
    return null;
  }

  @Override
  public @Nullable Object plain(Object stored, FieldType wanted) {
    return Form.Deferred.workedOut(stored);
  }

  @Override
  public String identify() {
    return "in entity " + entity;
  }
}
