package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The base of generated schemas: one reader, one writer and one check, which know no format.
 *
 * @param <T> the record type
 */
public abstract class GeneratedSchema<T> implements RecordSchema<T>, Plan.Validity<T> {
  private static final long serialVersionUID = 1;

  private final String name;
  private final boolean constrained;
  // Made on first use, as a recursive record's fields refer to its own schema.
  private transient volatile @Nullable List<SchemaField> fields;

  /**
   * Starts a schema.
   *
   * @param constrained whether the record, or one in it, has constraints
   */
  protected GeneratedSchema(String name, boolean constrained) {
    this.constrained = constrained;
    this.name = name;
  }

  /** The generated side of a schema. */
  public static <T> GeneratedSchema<T> of(RecordSchema<T> schema) {
    if (requireNonNull(schema, "schema") instanceof GeneratedSchema<T> generated) {
      return generated;
    }
    throw new IllegalArgumentException(
        "the schema of " + schema.name() + " was not generated: annotate the record with @Schema");
  }

  /**
   * Builds the record from one row of columns, whose required values are all present.
   *
   * @throws RuntimeException whatever the record's constructor throws
   */
  public abstract T read(Columns columns, int row);

  /** Gives each field of a valid record to the writer, in order. */
  public abstract void write(T value, FieldWriter out) throws IOException;

  /** How the record goes from one machine to another. */
  public abstract Codec<T> codec();

  /** The value as this record type, or null if it is another. Picks a sealed type's variant. */
  public abstract @Nullable T match(Object value);

  /**
   * A row that a format has read, once its constraints hold.
   *
   * @throws BadValue if they do not
   */
  public final T accepted(T row) {
    if (constrained) {
      Faults.raise(check(row));
    }
    return row;
  }

  /** The record's {@code @LineFormats}, in order. */
  public List<LineReading<T>> lineFormats() {
    return List.of();
  }

  /** The {@code @Position} of each field, in order, if they have any. */
  public List<TextColumn> textColumns() {
    return List.of();
  }

  /** The scales that the record's own fields declare, by their names. */
  public Map<String, Integer> scales() {
    return Map.of();
  }

  /** The record's key and child tables. */
  public Storage storage() {
    return new Storage(List.of(), List.of());
  }

  /** The constraints on the record's own fields. */
  public List<Limit> limits() {
    return List.of();
  }

  /** Makes the fields, in order, when they are first wanted. */
  protected abstract List<SchemaField> describe();

  /** A field with no pattern and no aliases. */
  protected static SchemaField field(
      String name, String externalName, FieldType type, boolean optional) {
    return field(name, externalName, type, optional, "", List.of());
  }

  /** A field in full. Its format is the empty string if it has none. */
  protected static SchemaField field(
      String name,
      String externalName,
      FieldType type,
      boolean optional,
      String format,
      List<String> aliases) {
    Optional<String> pattern = format.isEmpty() ? Optional.empty() : Optional.of(format);
    return new Component(name, externalName, aliases, pattern, type, optional);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final List<SchemaField> fields() {
    List<SchemaField> known = fields;
    if (known == null) {
      known = List.copyOf(describe());
      fields = known;
    }
    return known;
  }

  @Override
  public final List<Problem> validate(T value) {
    try {
      Faults faults = Faults.ofRow(value, this);
      return faults == null ? List.of() : faults.problems();
    } catch (RuntimeException e) {
      return BadValue.from(e, "", "").problemsAt("", 0);
    }
  }

  @Override
  public final String toString() {
    return name;
  }

  private record Component(
      String name,
      String externalName,
      List<String> aliases,
      Optional<String> format,
      FieldType type,
      boolean optional)
      implements SchemaField {}
}
