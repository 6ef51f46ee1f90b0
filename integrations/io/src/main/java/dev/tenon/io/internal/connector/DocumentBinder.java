package dev.tenon.io.internal.connector;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.Refusal;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.UnfitValueException;
import dev.tenon.io.internal.typed.Elements;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Columns;
import dev.tenon.spi.GeneratedSchema;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Makes the values of a record's fields from one reader's documents. */
public final class DocumentBinder {
  /** A store's references may go round in a circle. */
  public static final int MOST_DEPTH = 200;

  /** Documents may have any number of unknown names. */
  private static final int MOST_KNOWN_NAMES = 1024;

  private final DocumentReader reader;
  private final Map<RecordSchema<?>, OfRecord> records = new HashMap<>();
  private int depth;

  /** From a stored value to Java's, where null is an absent one. */
  private interface Conversion extends Function<@Nullable Object, @Nullable Object> {}

  DocumentBinder(DocumentReader reader) {
    this.reader = reader;
  }

  OfRecord of(RecordSchema<?> schema) {
    return records.computeIfAbsent(schema, unused -> new OfRecord(GeneratedSchema.of(schema)));
  }

  final class OfRecord {
    private final GeneratedSchema<?> schema;
    private final List<SchemaField> fields;
    private final NameIndex names;
    private final List<Conversion> conversions;
    private final Map<Object, Optional<NameIndex.Match>> known = new HashMap<>();

    private OfRecord(GeneratedSchema<?> schema) {
      this.schema = schema;
      fields = schema.fields();
      names = NameIndex.ofFields(fields);
      conversions =
          fields.stream()
              .map(field -> conversion(field.type(), field.optional(), field.format()))
              .toList();
    }

    /** Stores the needed fields in a row, or throws {@link Rejected} with all that is wrong. */
    void fill(Map<?, ?> document, IntPredicate needed, Columns into, int row) {
      @Nullable Object[] stored = new Object[fields.size()];
      int[] ranks = new int[fields.size()];
      Rejected found = null;
      for (Map.Entry<?, ?> entry : document.entrySet()) {
        NameIndex.Match match = find(entry.getKey());
        if (match == null || !needed.test(match.index())) {
          continue;
        }
        int index = match.index();
        if (ranks[index] == match.rank()) {
          found = twice(entry.getKey()).under(fields.get(index).name(), found);
        } else if (ranks[index] == 0 || match.rank() < ranks[index]) {
          ranks[index] = match.rank();
          stored[index] = entry.getValue();
        }
      }
      for (int index = 0; index < stored.length; index++) {
        try {
          if (needed.test(index)) {
            if (ranks[index] == 0 && !fields.get(index).optional()) {
              throw missing(fields.get(index), document);
            }
            into.set(index, row, conversions.get(index).apply(stored[index]));
          }
        } catch (Rejected rejected) {
          found = rejected.under(fields.get(index).name(), found);
        }
      }
      Rejected.raise(found);
    }

    private NameIndex.@Nullable Match find(Object name) {
      Optional<NameIndex.Match> match = known.get(name);
      if (match == null) {
        match = Optional.ofNullable(names.find(String.valueOf(name)));
        if (known.size() < MOST_KNOWN_NAMES) {
          known.put(name, match);
        }
      }
      return match.orElse(null);
    }

    private Rejected missing(SchemaField field, Map<?, ?> document) {
      List<String> strangers =
          document.keySet().stream()
              .filter(name -> find(name) == null)
              .map(String::valueOf)
              .toList();
      return new Rejected(
          "missing-value",
          "",
          ("the required " + Quotes.around(field.externalName()) + " is missing")
              + Names.suggestion(NameIndex.namesOf(field), strangers));
    }

    private Object build(Map<?, ?> document) {
      if (depth == MOST_DEPTH) {
        throw new Rejected("bad-value", "", "lies more than " + MOST_DEPTH + " records deep");
      }
      Columns one = new Columns(fields, 1);
      depth++;
      try {
        fill(document, any -> true, one, 0);
      } finally {
        depth--;
      }
      try {
        return schema.read(one, 0);
      } catch (RuntimeException e) {
        throw new Rejected(BadValue.from(e, "", "").problemsAt("", 0));
      }
    }
  }

  private static Rejected twice(@Nullable Object name) {
    String text = String.valueOf(name);
    return new Rejected("duplicate-key", text, "the key " + Quotes.around(text) + " stands twice");
  }

  private Conversion conversion(FieldType type, boolean optional, Optional<String> format) {
    if (type instanceof FieldType.OptionalOf maybe) {
      Conversion inner = conversion(maybe.value(), true, format);
      return maybe.wrapped() ? stored -> Optional.ofNullable(inner.apply(stored)) : inner;
    }
    Function<Object, @Nullable Object> present = ofPresent(type, format);
    return stored -> {
      Object plain = stored == null ? null : plain(stored, type);
      Object value = plain == null ? null : present.apply(plain);
      if (value == null && !optional) {
        throw new Rejected(
            "missing-value",
            "",
            (plain == null ? "is null" : "is blank") + ", but a value is required");
      }
      return value;
    };
  }

  private @Nullable Object plain(Object stored, FieldType type) {
    try {
      return reader.plain(stored, type);
    } catch (UnfitValueException e) {
      throw rejected(e);
    }
  }

  /** What does not fit a field, and not a store, has the code of any other bad value. */
  static Rejected rejected(UnfitValueException unfit) {
    return new Rejected(
        unfit.problems().stream()
            .map(
                each ->
                    each.code().equals("does-not-fit")
                        ? Problem.of("bad-value", each.field(), each.value(), each.message())
                        : each)
            .toList());
  }

  private Function<Object, @Nullable Object> ofPresent(FieldType type, Optional<String> format) {
    if (type instanceof FieldType.RecordOf nested) {
      return plain -> of(nested.schema()).build(document(plain, type));
    } else if (type instanceof FieldType.SealedOf sealed) {
      return variants(sealed);
    } else if (type instanceof FieldType.ListOf list) {
      Conversion element = conversion(list.element(), false, format);
      return plain -> Collections.unmodifiableList(Elements.map(elements(plain, type), element));
    } else if (type instanceof FieldType.SetOf set) {
      Conversion element = conversion(set.element(), false, format);
      return plain ->
          Collections.unmodifiableSet(
              new LinkedHashSet<>(Elements.map(elements(plain, type), element)));
    } else if (type instanceof FieldType.MapOf map) {
      return entries(map, format);
    }
    return new PlainValues(type, format)::convert;
  }

  private Function<Object, @Nullable Object> variants(FieldType.SealedOf sealed) {
    List<String> known = sealed.variants().stream().map(RecordSchema::name).toList();
    NameIndex names = NameIndex.of(known);
    return plain -> {
      Map<?, ?> document = document(plain, sealed);
      Object tag =
          document.get(
              document.containsKey(DocumentReader.TYPE_KEY) ? DocumentReader.TYPE_KEY : "type");
      if (tag == null) {
        throw new Rejected(
            "missing-value",
            "",
            "has no \"type\", which must be one of " + String.join(", ", known));
      }
      NameIndex.Match match = names.find(tag.toString());
      if (match == null) {
        throw new Rejected(List.of(Refusal.notOneOf(tag.toString(), known).toProblem("", "")));
      }
      return of(sealed.variants().get(match.index())).build(document);
    };
  }

  private Function<Object, @Nullable Object> entries(
      FieldType.MapOf type, Optional<String> format) {
    Conversion keys = conversion(type.key(), false, format);
    Conversion values = conversion(type.value(), false, format);
    return plain -> {
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      Collection<?> entries =
          plain instanceof Map<?, ?> given ? given.entrySet() : elements(plain, type);
      List<?> unused =
          Elements.map(
              entries,
              each -> {
                Object key = keys.apply(half(each, true, type));
                if (map.containsKey(key)) {
                  throw twice(key);
                }
                return map.put(key, values.apply(half(each, false, type)));
              });
      return Collections.unmodifiableMap(map);
    };
  }

  private @Nullable Object half(@Nullable Object entry, boolean isKey, FieldType type) {
    if (entry instanceof Map.Entry<?, ?> pair) {
      return isKey ? pair.getKey() : pair.getValue();
    }
    Object plain = entry == null ? null : plain(entry, type);
    return plain == null ? null : document(plain, type).get(isKey ? "key" : "value");
  }

  private static Map<?, ?> document(Object plain, FieldType wanted) {
    if (plain instanceof Map<?, ?> document) {
      return document;
    }
    throw PlainValues.mismatch(plain, wanted);
  }

  private static Collection<?> elements(Object plain, FieldType wanted) {
    if (plain instanceof Collection<?> elements) {
      return elements;
    }
    throw PlainValues.mismatch(plain, wanted);
  }
}
