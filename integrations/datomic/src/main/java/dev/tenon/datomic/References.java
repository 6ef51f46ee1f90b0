package dev.tenon.datomic;

import static java.util.Objects.requireNonNull;

import clojure.lang.Keyword;
import datomic.Database;
import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.datomic.Catalogue.Definition;
import dev.tenon.datomic.Form.Deferred;
import dev.tenon.datomic.Form.Reference;
import dev.tenon.io.connector.UnfitValueException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms of values that stand for other entities, which a load finds and never changes. */
final class References {
  private final Catalogue catalogue;
  private final Map<Keyword, Keyword> lookUps;
  private final Shapes shapes;
  private final boolean writes;

  /** They wait until all attributes are known, as a record may refer to its own kind. */
  private final List<Runnable> checks = new ArrayList<>();

  References(Catalogue catalogue, Map<Keyword, Keyword> lookUps, Shapes shapes, boolean writes) {
    this.catalogue = catalogue;
    this.lookUps = lookUps;
    this.shapes = shapes;
    this.writes = writes;
  }

  boolean isLookedUp(Keyword reference) {
    return lookUps.containsKey(reference);
  }

  void checkTargets() {
    checks.forEach(Runnable::run);
  }

  /** Null if no value of the type names an entity. */
  @Nullable Form of(Shapes.Place place) {
    FieldType type = place.type();
    Keyword target = lookUps.get(place.ident());
    if (type instanceof FieldType.RecordOf nested) {
      return byKey(place, nested.schema(), target);
    } else if (target != null) {
      return byValue(place, target);
    } else if (type instanceof FieldType.EnumOf constants) {
      return ofEnum(constants, place.ident());
    } else if (type == FieldType.Scalar.LONG) {
      return new Form(id -> new Reference(Map.of(Idents.ID, id)), (db, id) -> id, null);
    }
    return type == FieldType.Scalar.STRING ? ofIdent(place.ident()) : null;
  }

  private Form ofEnum(FieldType.EnumOf type, Keyword attribute) {
    Map<Object, Object> entities = new HashMap<>();
    for (Enum<?> constant : writes ? type.constants() : List.<Enum<?>>of()) {
      List<Keyword> spellings =
          Stream.of(Idents.under(attribute), attribute.getName(), Idents.hyphenated(type.name()))
              .flatMap(
                  namespace ->
                      Stream.of(Idents.hyphenated(constant.name()), constant.name())
                          .map(name -> Keyword.intern(namespace, name)))
              .toList();
      entities.put(constant, catalogue.requireIdent(spellings));
    }
    return new Form(
        constant -> requireNonNull(entities.get(constant)),
        (db, entity) -> SingleForms.plain(db, entity, type),
        null);
  }

  private static Form ofIdent(Keyword attribute) {
    return new Form(
        text -> new Reference(Map.of(Idents.IDENT, Idents.parse((String) text))),
        (db, entity) ->
            db.ident(entity) instanceof Keyword ident
                ? Idents.text(ident)
                : unfit(
                    entity,
                    "is an entity with no ident; to read one of its values, say lookUp(\"%s\", ...)"
                        .formatted(attribute)),
        null);
  }

  private Form byValue(Shapes.Place place, Keyword target) {
    Supplier<@Nullable Form> single =
        () -> {
          Definition found = catalogue.find(target);
          return found == null || found.many() || found.isRef()
              ? null
              : SingleForms.of(place.type(), place.field(), found);
        };
    List<Form> checked = new ArrayList<>();
    checks.add(
        () -> {
          Form form = single.get();
          if (form != null) {
            checked.add(form);
          } else {
            Definition found = catalogue.find(target);
            catalogue.refuse(
                "`%s` cannot be looked up by %s, which is %s"
                    .formatted(
                        place.field().name(),
                        target,
                        found == null ? "not in the database" : found.describe()));
          }
        });
    return new Form(
        value -> new Reference(Map.of(target, checked.get(0).write().apply(value))),
        (db, entity) -> valueOf(db, entity, target, checked.get(0)),
        null);
  }

  private static Object valueOf(Database db, Object entity, Keyword target, Form form) {
    List<Object> values = Shape.valuesOf(db, entity, target);
    return values.isEmpty()
        ? unfit(entity, "is an entity with no " + target)
        : form.read().apply(db, values.get(0));
  }

  private static Deferred unfit(Object entity, String reason) {
    return new Deferred(
        () -> {
          throw new UnfitValueException(entity, reason);
        });
  }

  private Form byKey(Shapes.Place place, RecordSchema<?> schema, @Nullable Keyword target) {
    Shape shape =
        shapes.ofRecord(
            schema, target == null ? Idents.hyphenated(schema.name()) : target.getNamespace());
    List<Keyword> key = new ArrayList<>();
    checks.add(
        () -> {
          (target == null ? shape.key : shape.members)
              .stream()
                  .filter(member -> target == null || member.ident().equals(target))
                  .forEach(member -> key.add(member.ident()));
          if (writes && key.isEmpty()) {
            catalogue.refuse(
                "%s is no component, so `%s` is looked up; give %s %s"
                    .formatted(
                        place.ident(),
                        place.field().name(),
                        schema.name(),
                        target == null ? "a @Key, or say lookUp(...)" : "a field for " + target));
          }
        });
    return new Form(
        record -> {
          Shape.Node node = shape.nodeOf(record);
          Map<Keyword, Object> values = new LinkedHashMap<>();
          for (Keyword attribute : key) {
            if (node.get(attribute).size() != 1) {
              throw new UnfitValueException(record, "has no one " + attribute + " to be found by");
            }
            values.put(attribute, node.get(attribute).get(0));
          }
          return new Reference(values);
        },
        Form.reading(shape),
        null);
  }
}
