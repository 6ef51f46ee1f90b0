package dev.tenon.avro;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.io.connector.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.jspecify.annotations.Nullable;

/**
 * Makes the decodings of a writer's schema, which pass over the fields that a record does not want.
 * Where nothing is known to be wanted, they read all.
 */
final class Decodings {
  /** Deeper data would overflow the stack. */
  private static final int MOST_DEPTH = 500;

  private final String source;
  private final List<Problem> warnings = new ArrayList<>();
  private final Map<Pair, List<Member>> records = new HashMap<>();
  private int depth;

  /** A record that has been read. */
  record Named(String name, boolean isOneOfSeveral, Map<String, @Nullable Object> fields) {}

  private record Pair(String writer, @Nullable RecordSchema<?> wanted) {}

  /** With no decoding, it is skipped. */
  private record Member(String name, Schema schema, @Nullable Decoding decoding) {}

  Decodings(String source) {
    this.source = source;
  }

  List<Problem> warnings() {
    return warnings;
  }

  Decoding ofRow(Schema writer, RecordSchema<?> wanted, List<SchemaField> needed) {
    List<Schema> branches = writer.isUnion() ? writer.getTypes() : List.of(writer);
    if (branches.stream().noneMatch(branch -> branch.getType() == Schema.Type.RECORD)) {
      throw new TenonException(
          "%s cannot be read as %s: its rows are %s, and not records"
              .formatted(source, wanted.name(), writer));
    }
    return writer.isUnion()
        ? of(writer, new FieldType.RecordOf(wanted))
        : ofMembers(writer, members(writer, wanted, needed), false);
  }

  private Decoding of(Schema writer, @Nullable FieldType given) {
    FieldType wanted = given instanceof FieldType.OptionalOf maybe ? maybe.value() : given;
    return switch (writer.getType()) {
      case RECORD -> ofRecord(writer, wanted, false);
      case UNION -> ofUnion(writer, wanted);
      case ARRAY -> ofArray(of(writer.getElementType(), elementOf(wanted)));
      case MAP ->
          ofMap(
              of(
                  writer.getValueType(),
                  wanted instanceof FieldType.MapOf map ? map.value() : null));
      default -> SingleDecodings.of(writer);
    };
  }

  private static @Nullable FieldType elementOf(@Nullable FieldType wanted) {
    return wanted instanceof FieldType.ListOf list
        ? list.element()
        : wanted instanceof FieldType.SetOf set ? set.element() : null;
  }

  private Decoding ofUnion(Schema writer, @Nullable FieldType wanted) {
    boolean hasSeveral =
        writer.getTypes().stream().filter(each -> each.getType() == Schema.Type.RECORD).count() > 1;
    List<Decoding> branches =
        writer.getTypes().stream()
            .map(
                branch ->
                    branch.getType() == Schema.Type.RECORD
                        ? ofRecord(branch, wanted, hasSeveral)
                        : of(branch, wanted))
            .toList();
    return in -> SingleDecodings.chosen(branches, in.readIndex()).read(in);
  }

  private Decoding ofRecord(Schema writer, @Nullable FieldType wanted, boolean isOneOfSeveral) {
    // Of several records, only some may be the one that is wanted. Each row then shows it.
    RecordSchema<?> record =
        wanted instanceof FieldType.RecordOf nested && !isOneOfSeveral ? nested.schema() : null;
    if (wanted instanceof FieldType.SealedOf sealed) {
      record =
          sealed.variants().stream()
              .filter(variant -> variant.name().equals(writer.getName()))
              .findFirst()
              .orElse(null);
    }
    Pair pair = new Pair(writer.getFullName(), record);
    List<Member> members = records.get(pair);
    if (members == null) {
      // Noted before it is filled, as the record may hold itself.
      members = new ArrayList<>();
      records.put(pair, members);
      members.addAll(
          record == null
              ? writer.getFields().stream()
                  .map(field -> new Member(field.name(), field.schema(), of(field.schema(), null)))
                  .toList()
              : members(writer, record, record.fields()));
    }
    return ofMembers(writer, members, isOneOfSeveral);
  }

  private List<Member> members(Schema writer, RecordSchema<?> wanted, List<SchemaField> needed) {
    List<String> names = writer.getFields().stream().map(field -> nameOf(field, wanted)).toList();
    Map<String, SchemaField> bound = Fields.bind(source, wanted, needed, names, warnings::add);
    List<Member> members = new ArrayList<>();
    for (Schema.Field field : writer.getFields()) {
      String name = names.get(field.pos());
      SchemaField target = bound.get(name);
      members.add(
          new Member(
              name, field.schema(), target == null ? null : of(field.schema(), target.type())));
    }
    return members;
  }

  /** A newer writer that has renamed a field has the old name among its aliases. */
  private static String nameOf(Schema.Field field, RecordSchema<?> wanted) {
    return Fields.find(wanted, field.name()).isPresent()
        ? field.name()
        : field.aliases().stream()
            .filter(alias -> Fields.find(wanted, alias).isPresent())
            .findFirst()
            .orElse(field.name());
  }

  private Decoding ofMembers(Schema writer, List<Member> members, boolean isOneOfSeveral) {
    return in -> {
      if (++depth > MOST_DEPTH) {
        throw new TenonException(source + ": a row is more than " + MOST_DEPTH + " records deep");
      }
      Map<String, @Nullable Object> fields = new LinkedHashMap<>(2 * members.size());
      for (Member member : members) {
        if (member.decoding == null) {
          GenericDatumReader.skip(member.schema, in);
        } else {
          fields.put(member.name, member.decoding.read(in));
        }
      }
      depth--;
      return new Named(writer.getName(), isOneOfSeveral, fields);
    };
  }

  private static Decoding ofArray(Decoding element) {
    return in -> {
      List<@Nullable Object> elements = new ArrayList<>();
      for (long count = in.readArrayStart(); count > 0; count = in.arrayNext()) {
        for (long i = 0; i < count; i++) {
          elements.add(element.read(in));
        }
      }
      return elements;
    };
  }

  private static Decoding ofMap(Decoding value) {
    Decoding key = SingleDecodings.of(Schema.create(Schema.Type.STRING));
    return in -> {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      for (long count = in.readMapStart(); count > 0; count = in.mapNext()) {
        for (long i = 0; i < count; i++) {
          entries.put(key.read(in), value.read(in));
        }
      }
      return entries;
    };
  }
}
