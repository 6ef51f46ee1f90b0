package dev.tenon.datomic;

import clojure.lang.IPersistentCollection;
import clojure.lang.Keyword;
import datomic.Database;
import datomic.Peer;
import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.Fields;
import dev.tenon.io.connector.Values;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The results of a query, as documents. Datomic gives them as a set, so they are sorted. */
final class QueryResults implements DocumentReader {
  private final Database db;
  private final RecordSchema<?> schema;
  private final FindSpec find;
  private final List<String> names;
  private final List<Problem> warnings = new ArrayList<>();
  private final Iterator<List<?>> tuples;

  QueryResults(
      Database db,
      RecordSchema<?> schema,
      List<SchemaField> needed,
      String datalog,
      List<Object> inputs) {
    this.db = db;
    this.schema = schema;
    Object result;
    try {
      result =
          Peer.query(
              datalog,
              Stream.concat(Stream.of(db), inputs.stream().map(QueryResults::input)).toArray());
    } catch (Exception e) {
      // Clojure throws checked exceptions without declaring them.
      throw new TenonException(
          "cannot run the query of " + schema.name() + ": " + e.getMessage(), e);
    }
    find = FindSpec.of(datalog);
    names = names();
    if (IntStream.range(0, names.size()).noneMatch(this::isSpread)) {
      Object unusedBinding = Fields.bind("the query", schema, needed, names, warnings::add);
    }
    tuples = find.tuplesOf(result).stream().sorted(QueryResults::compare).iterator();
  }

  /** In the form in which a load stores such a value. */
  @SuppressWarnings("JavaUtilDate")
  private static Object input(Object given) {
    if (given instanceof Integer || given instanceof Short || given instanceof Byte) {
      return ((Number) given).longValue();
    } else if (given instanceof Instant
        || given instanceof LocalDate
        || given instanceof LocalDateTime) {
      return new Date(Values.epochMillis(given));
    }
    return given instanceof Collection<?> all && !(given instanceof IPersistentCollection)
        ? all.stream().map(QueryResults::input).toList()
        : given;
  }

  /** A tuple with a value for each field binds in order, unless some name says otherwise. */
  private List<String> names() {
    int count = find.elements().size();
    List<String> own =
        IntStream.range(0, count)
            .mapToObj(find::namesOf)
            .map(all -> all.stream().filter(this::binds).findFirst().orElse(all.get(0)))
            .toList();
    List<SchemaField> fields = schema.fields();
    boolean isInOrder =
        count == fields.size()
            && find.keys().isEmpty()
            && IntStream.range(0, count)
                .allMatch(
                    i ->
                        !find.isPull(i)
                            && Fields.find(schema, own.get(i))
                                .map(fields.get(i)::equals)
                                .orElse(true));
    return isInOrder ? fields.stream().map(SchemaField::externalName).toList() : own;
  }

  private boolean binds(String name) {
    return Fields.find(schema, name).isPresent();
  }

  /** Whether it is a pull that gives fields of the row, and not one nested record. */
  private boolean isSpread(int index) {
    return find.isPull(index)
        && Fields.find(schema, names.get(index))
            .filter(field -> !(field.type() instanceof FieldType.Scalar))
            .isEmpty();
  }

  @SuppressWarnings("unchecked") // Both have one class.
  private static int compare(@Nullable Object a, @Nullable Object b) {
    if (a instanceof List<?> some && b instanceof List<?> others) {
      for (int i = 0; i < Math.min(some.size(), others.size()); i++) {
        int order = compare(some.get(i), others.get(i));
        if (order != 0) {
          return order;
        }
      }
      return Integer.compare(some.size(), others.size());
    } else if (a instanceof Map<?, ?> some && b instanceof Map<?, ?> others) {
      return compare(new ArrayList<>(some.values()), new ArrayList<>(others.values()));
    }
    int byKind = kindOf(a).compareTo(kindOf(b));
    return byKind == 0
            && a != null
            && b != null
            && SingleForms.canonical(a) instanceof Comparable<?>
        ? SingleForms.ORDER.compare(a, b)
        : byKind;
  }

  private static String kindOf(@Nullable Object value) {
    if (value instanceof List || value instanceof Map) {
      return value instanceof List ? "list" : "map";
    }
    return value == null ? "" : value.getClass().getName();
  }

  @Override
  public List<Problem> warnings() {
    return warnings;
  }

  @Override
  public @Nullable Map<String, ?> next() {
    if (!tuples.hasNext()) {
      return null;
    }
    List<?> tuple = tuples.next();
    Map<String, @Nullable Object> document = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      if (!isSpread(i)) {
        document.put(names.get(i), tuple.get(i));
      } else if (tuple.get(i) instanceof Map<?, ?> pulled) {
        documentOf(pulled).forEach(document::putIfAbsent);
      }
    }
    return withEmptyCollections(document, schema);
  }

  /** Each attribute is there by its name, and by its whole ident. */
  private static Map<String, @Nullable Object> documentOf(Map<?, ?> pulled) {
    Map<String, @Nullable Object> document = new LinkedHashMap<>();
    pulled.forEach(
        (key, value) -> {
          if (key instanceof Keyword ident) {
            document.put(Idents.text(ident), value);
            // The entity's id gives way to an attribute named id.
            document.merge(
                ident.getName().replace("?", ""),
                value,
                (old, own) -> ident.equals(Idents.ID) ? old : own);
          } else {
            document.put(String.valueOf(key), value);
          }
        });
    return document;
  }

  /** A pull leaves out an attribute with no values. */
  private static Map<String, @Nullable Object> withEmptyCollections(
      Map<String, @Nullable Object> document, RecordSchema<?> schema) {
    for (SchemaField field : schema.fields()) {
      boolean isCollection =
          field.type() instanceof FieldType.ListOf
              || field.type() instanceof FieldType.SetOf
              || field.type() instanceof FieldType.MapOf;
      if (isCollection
          && !field.optional()
          && document.keySet().stream()
              .noneMatch(name -> Fields.find(schema, name).filter(field::equals).isPresent())) {
        document.put(field.externalName(), List.of());
      }
    }
    return document;
  }

  @Override
  public Object plain(Object stored, FieldType wanted) {
    if (wanted instanceof FieldType.MapOf && stored instanceof Collection<?> entries) {
      return entries.stream()
          .map(each -> each instanceof Map<?, ?> entry ? documentOf(entry) : each)
          .toList();
    }
    return stored instanceof Map<?, ?> pulled
        ? plainOfPull(pulled, wanted)
        : SingleForms.plain(db, stored, wanted);
  }

  private Object plainOfPull(Map<?, ?> pulled, FieldType wanted) {
    if (wanted instanceof FieldType.RecordOf nested) {
      return withEmptyCollections(documentOf(pulled), nested.schema());
    } else if (wanted instanceof FieldType.SealedOf || wanted instanceof FieldType.MapOf) {
      return documentOf(pulled);
    }
    Object entity =
        wanted == FieldType.Scalar.LONG || !pulled.containsKey(Idents.IDENT)
            ? pulled.get(Idents.ID)
            : pulled.get(Idents.IDENT);
    return entity == null ? pulled : SingleForms.plain(db, entity, wanted);
  }
}
