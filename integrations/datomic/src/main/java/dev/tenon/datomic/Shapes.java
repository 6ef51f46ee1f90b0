package dev.tenon.datomic;

import static java.util.Objects.requireNonNull;

import clojure.lang.Keyword;
import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.datomic.Catalogue.Definition;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.Fields;
import dev.tenon.io.connector.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the attributes of a record, and of all that it holds, in a catalogue. */
final class Shapes {
  private final Catalogue catalogue;
  private final Purpose purpose;
  private final References references;
  private final Map<List<Object>, Shape> known = new HashMap<>();
  private String root = "";

  enum Purpose {
    CREATE,
    WRITE,
    READ
  }

  /** A value of a type, in a field, under an attribute. */
  record Place(Keyword ident, FieldType type, SchemaField field) {}

  Shapes(Catalogue catalogue, Map<Keyword, Keyword> lookUps, Purpose purpose) {
    this.catalogue = catalogue;
    this.purpose = purpose;
    references = new References(catalogue, lookUps, this, purpose != Purpose.READ);
  }

  Shape ofRoot(RecordSchema<?> schema, String namespace) {
    if (!namespace.matches("[\\p{L}_*][\\p{L}\\p{N}_.*-]*")) {
      throw new IllegalArgumentException(
          "a namespace is a name such as order, with no colon or slash; not \"" + namespace + "\"");
    }
    root = namespace;
    Shape shape = ofRecord(schema, namespace);
    for (Member member : purpose == Purpose.READ ? List.<Member>of() : shape.key) {
      if (member.attribute().many() || member.attribute().component()) {
        catalogue.refuse(
            "`" + member.name() + "` is part of the key, so it must be a single value");
      }
    }
    if (purpose == Purpose.WRITE && shape.key.size() < Fields.keyOf(schema).size()) {
      catalogue.refuse(":db/id cannot be part of a key, as Datomic chooses it");
    }
    references.checkTargets();
    return shape;
  }

  Shape ofRecord(RecordSchema<?> schema, String namespace) {
    Shape shape = known.get(List.of(schema, namespace));
    if (shape != null) {
      return shape;
    }
    List<@Nullable Member> byField = new ArrayList<>();
    shape =
        new Shape(
            namespace,
            record ->
                Values.ofFields(
                    schema,
                    record,
                    (i, value) -> {
                      Member own = byField.get(i);
                      return own == null ? value : own.write(value);
                    }));
    known.put(List.of(schema, namespace), shape);
    List<SchemaField> key = Fields.keyOf(schema);
    for (SchemaField field : schema.fields()) {
      Keyword ident = identOf(schema, field, namespace);
      if (ident.equals(Idents.ID)) {
        shape.idField = field.externalName();
        byField.add(null);
        continue;
      }
      Definition.Index index =
          !namespace.equals(root) || !key.contains(field)
              ? Definition.Index.NONE
              : key.size() == 1 ? Definition.Index.UNIQUE : Definition.Index.BY_VALUE;
      Member member =
          member(
              field.externalName(), new Place(ident, field.type(), field), field.optional(), index);
      byField.add(member);
      shape.members.add(member);
      if (key.contains(field)) {
        shape.key.add(member);
      }
    }
    return shape;
  }

  /** An attribute that is there may be spelt in another way, as {@code :artist/startYear} is. */
  private Keyword identOf(RecordSchema<?> schema, SchemaField field, String namespace) {
    if (field.externalName().contains("/")) {
      return Idents.parse(field.externalName());
    }
    Keyword usual = Keyword.intern(namespace, Idents.hyphenated(field.externalName()));
    return catalogue.find(usual) != null
        ? usual
        : catalogue.attributesIn(namespace).stream()
            .filter(
                ident ->
                    Fields.find(schema, ident.getName().replace("?", ""))
                        .filter(field::equals)
                        .isPresent())
            .findFirst()
            .orElse(usual);
  }

  private Member member(String name, Place place, boolean optional, Definition.Index index) {
    FieldType element = elementOf(place.type);
    boolean many = element != null;
    FieldType held = element == null ? place.type : element;
    boolean isWrapped = elementOf(held) != null || held instanceof FieldType.OptionalOf;
    boolean isEntity =
        isWrapped || held instanceof FieldType.RecordOf || held instanceof FieldType.SealedOf;
    boolean isLookedUp = references.isLookedUp(place.ident);
    Definition wanted =
        new Definition(
            place.ident,
            isEntity || isLookedUp ? "ref" : SingleForms.usualType(held),
            many,
            isEntity && !isLookedUp,
            index);
    Definition attribute = catalogue.require(wanted);
    Place inner = new Place(place.ident, held, place.field);
    Form form;
    if (attribute.many() != many || (isLookedUp && !attribute.isRef())) {
      form = null;
    } else if (attribute.component() && isEntity) {
      form = Form.ofComponent(component(inner, place.type instanceof FieldType.MapOf));
    } else if (attribute.isRef()) {
      form = references.of(inner);
    } else {
      form = isEntity ? null : SingleForms.of(held, place.field, attribute);
    }
    if (form == null) {
      catalogue.refuse(
          "`%s` needs %s, but %s is %s"
              .formatted(place.field.name(), wanted.describe(), place.ident, attribute.describe()));
      form = new Form(value -> value, (db, stored) -> stored, null);
    }
    boolean isList = place.type instanceof FieldType.ListOf;
    boolean hasRanks = !attribute.isRef() || held instanceof FieldType.EnumOf;
    return new Member(
        name,
        name.equals(place.field.externalName()) ? place.field.name() : name,
        attribute,
        form,
        optional,
        isList
            ? Member.Holds.LIST
            : place.type instanceof FieldType.MapOf ? Member.Holds.MAP : Member.Holds.OTHER,
        isList && (hasRanks || form.component() != null) ? orderOf(attribute) : null);
  }

  /** For a map, which has an entry for each element, it is the map's own type. */
  private static @Nullable FieldType elementOf(FieldType type) {
    if (type instanceof FieldType.ListOf list) {
      return list.element();
    }
    return type instanceof FieldType.SetOf set
        ? set.element()
        : type instanceof FieldType.MapOf ? type : null;
  }

  /** A schema of the user's own may do without it. */
  private @Nullable Keyword orderOf(Definition list) {
    Definition wanted =
        new Definition(
            Keyword.intern(Idents.under(list.ident()), list.component() ? "position" : "ranks"),
            list.component() ? "long" : "string",
            false,
            false,
            Definition.Index.NONE);
    Definition found =
        purpose == Purpose.CREATE ? catalogue.require(wanted) : catalogue.find(wanted.ident());
    return wanted.equals(found) ? wanted.ident() : null;
  }

  private Shape component(Place place, boolean isEntry) {
    if (place.type instanceof FieldType.RecordOf nested) {
      return ofRecord(nested.schema(), namespaceOf(nested.schema().name()));
    } else if (place.type instanceof FieldType.SealedOf sealed) {
      return ofVariants(sealed, place.field);
    } else if (isEntry && place.type instanceof FieldType.MapOf map) {
      Member key = inside(place, "key", map.key());
      Member value = inside(place, "value", map.value());
      return holder(
          place,
          List.of(key, value),
          entry ->
              Arrays.asList(
                  ((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue()));
    }
    Shape element = holder(place, List.of(inside(place, "value", place.type)), List::of);
    element.isElement = true;
    return element;
  }

  /** Components in the root's own namespace would be taken for its rows. */
  private String namespaceOf(String typeName) {
    String namespace = Idents.hyphenated(typeName);
    return namespace.equals(root) ? namespace + ".part" : namespace;
  }

  private Member inside(Place outer, String name, FieldType type) {
    FieldType present = type instanceof FieldType.OptionalOf maybe ? maybe.value() : type;
    return member(
        name,
        new Place(Keyword.intern(Idents.under(outer.ident), name), present, outer.field),
        type instanceof FieldType.OptionalOf,
        Definition.Index.NONE);
  }

  private static Shape holder(Place place, List<Member> members, Function<Object, List<?>> parts) {
    Shape shape =
        new Shape(
            Idents.under(place.ident),
            value ->
                Values.ofElements(parts.apply(value), (i, part) -> members.get(i).write(part)));
    shape.members.addAll(members);
    return shape;
  }

  /** One entity with the record's name, and with that record's attributes. */
  private Shape ofVariants(FieldType.SealedOf sealed, SchemaField field) {
    String namespace = namespaceOf(sealed.name());
    Shape shape = known.get(List.of(sealed.variants(), namespace));
    if (shape != null) {
      return shape;
    }
    Member tag =
        member(
            DocumentReader.TYPE_KEY,
            new Place(Keyword.intern(namespace, "type"), FieldType.Scalar.STRING, field),
            false,
            Definition.Index.NONE);
    Map<String, Shape> variants = new LinkedHashMap<>();
    shape =
        new Shape(
            namespace,
            value -> {
              String name = Values.variantOf(sealed, value).name();
              return List.of(
                  tag.write(name),
                  new Member.Stored(requireNonNull(variants.get(name)).nodeOf(value).values()));
            });
    known.put(List.of(sealed.variants(), namespace), shape);
    shape.members.add(tag);
    shape.variants = variants;
    for (RecordSchema<?> variant : sealed.variants()) {
      variants.put(variant.name(), ofRecord(variant, namespaceOf(variant.name())));
    }
    return shape;
  }
}
