package dev.tenon.io.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.Sink;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.Surrogates;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.spi.GeneratedSchema;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The fields by which a record is written into {@code key=value} folders.
 *
 * @param keys their indexes, the outermost folder's first; none for one file
 */
public record Partitioning<T>(GeneratedSchema<T> schema, List<Integer> keys)
    implements Serializable {
  public static <T> Partitioning<T> none(GeneratedSchema<T> schema) {
    return new Partitioning<>(schema, List.of());
  }

  /** The same record by the fields of these names. */
  public Partitioning<T> by(String... names) {
    List<SchemaField> fields = schema.fields();
    NameIndex index = new NameIndex(fields.stream().map(NameIndex::namesOf).toList());
    List<Integer> found = new ArrayList<>();
    for (String name : names) {
      NameIndex.Match match = index.find(name);
      if (match == null) {
        throw refused(
            name,
            schema.name()
                + " has no such field; its fields are "
                + Names.listed(fields.stream().map(SchemaField::name).toList()));
      } else if (!ValueParsers.isSingle(fields.get(match.index()).type())) {
        throw refused(name, "it is not a single value");
      } else if (found.contains(match.index())) {
        throw refused(name, "it is named twice");
      } else if (found.size() + 1 == fields.size()) {
        throw refused(name, "no field would be left for the files");
      }
      found.add(match.index());
    }
    return new Partitioning<>(schema, List.copyOf(found));
  }

  private static IllegalArgumentException refused(String name, String reason) {
    return new IllegalArgumentException(
        "cannot partition by " + Quotes.around(name) + ": " + reason);
  }

  /**
   * The sink for a destination, in the format that a function makes for the fields which go into
   * files.
   */
  public Sink<T> sink(Destination destination, Function<GeneratedSchema<T>, TaskFormat<T>> format) {
    return keys.isEmpty()
        ? format.apply(schema).sink(destination)
        : new PartitionedSink<>(this, destination, format.apply(new OtherFields<>(schema, keys)));
  }

  /** Gives a row's folders. Thread-safe. */
  Function<T, List<String>> folders() {
    List<SchemaField> fields = keys.stream().map(schema.fields()::get).toList();
    List<Function<Object, String>> printers =
        fields.stream()
            .map(field -> ValuePrinters.of(field.type(), Optional.empty(), ValueStyle.FIXED))
            .toList();
    return row -> {
      @Nullable Object[] values = FieldValues.of(schema, row);
      List<String> folders = new ArrayList<>(keys.size());
      for (int i = 0; i < keys.size(); i++) {
        Object value = values[keys.get(i)];
        folders.add(
            PartitionNames.of(
                fields.get(i).externalName(), value == null ? null : printers.get(i).apply(value)));
      }
      return folders;
    };
  }

  /** A format's limits on rows, together with those of a folder's name. */
  @Nullable Function<T, List<Problem>> limits(@Nullable Function<T, List<Problem>> ofFormat) {
    if (keys.isEmpty()) {
      return ofFormat;
    }
    Function<T, List<String>> folders = folders();
    return row -> {
      List<Problem> problems = new ArrayList<>(ofFormat == null ? List.of() : ofFormat.apply(row));
      List<String> names = folders.apply(row);
      for (int i = 0; i < names.size(); i++) {
        String name = names.get(i);
        String fault =
            Surrogates.hasLone(name)
                ? Surrogates.FAULT
                : name.getBytes(UTF_8).length > PartitionNames.MOST_BYTES
                    ? "is longer than a folder's name may be, "
                        + PartitionNames.MOST_BYTES
                        + " bytes"
                    : null;
        if (fault != null) {
          problems.add(
              Problem.of(
                  "does-not-fit",
                  schema.fields().get(keys.get(i)).name(),
                  name,
                  Quotes.around(name) + " " + fault));
        }
      }
      return problems;
    };
  }
}
