package dev.tenon.io.connector;

import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.spi.GeneratedSchema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A record's fields, and the names that they answer to. */
public final class Fields {
  private Fields() {}

  /** The fields of the record's {@code @Key}, in order. */
  public static List<SchemaField> keyOf(RecordSchema<?> schema) {
    List<String> key = GeneratedSchema.of(schema).storage().key();
    return schema.fields().stream().filter(field -> key.contains(field.name())).toList();
  }

  /** The field that a name stands for, whatever its case, spaces, underscores and hyphens. */
  public static Optional<SchemaField> find(RecordSchema<?> schema, String name) {
    return Optional.ofNullable(NameIndex.ofFields(schema.fields()).find(name))
        .map(match -> schema.fields().get(match.index()));
  }

  /**
   * Binds the names of an input's columns to some of a record's fields, before any row is read.
   *
   * @param source what messages call the input
   * @param warnings takes one for each optional field that has no column
   * @return each column that a field reads, with that field
   * @throws TenonException with every required field that has no column, and any that has two
   */
  public static Map<String, SchemaField> bind(
      String source,
      RecordSchema<?> schema,
      List<SchemaField> fields,
      List<String> columns,
      Consumer<Problem> warnings) {
    NameIndex names = NameIndex.ofFields(schema.fields());
    List<String> strangers = columns.stream().filter(name -> names.find(name) == null).toList();
    Map<String, SchemaField> bound = new LinkedHashMap<>();
    List<String> errors = new ArrayList<>();
    for (SchemaField field : fields) {
      List<String> best =
          names.best(schema.fields().indexOf(field), columns).stream().map(columns::get).toList();
      String lack =
          "no column for `"
              + field.name()
              + "`"
              + Names.suggestion(NameIndex.namesOf(field), strangers);
      if (best.size() == 1) {
        bound.put(best.get(0), field);
      } else if (!best.isEmpty()) {
        errors.add(
            "`" + field.name() + "` stands twice, as " + Names.listed(best) + "; rename one");
      } else if (field.optional()) {
        warnings.accept(
            Problem.of(
                "missing-column", field.name(), "", lack + ", so it is absent in every row"));
      } else {
        errors.add(lack + "; the columns there are " + Names.listed(columns));
      }
    }
    if (!errors.isEmpty()) {
      throw new TenonException(
          source + " cannot be read as " + schema.name() + ":\n  " + String.join("\n  ", errors));
    }
    return bound;
  }
}
