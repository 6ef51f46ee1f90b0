package dev.tenon.io.internal.files;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.spi.Bound;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a file's {@code key=value} folders give all its rows. They overrule any columns
 * of the same names.
 */
public record FolderKeys(List<Key> keys) {
  public static final FolderKeys NONE = new FolderKeys(List.of());

  /**
   * One such field.
   *
   * @param text null, like the value, if that is absent
   * @param fault why the field cannot hold it, which makes every row bad
   */
  public record Key(
      int index,
      SchemaField field,
      @Nullable String text,
      @Nullable Object value,
      @Nullable Problem fault) {
    /** As a file of some style would have it, or null if it is absent. */
    public @Nullable String spelt(ValueStyle style) {
      return value == null
          ? text
          : ValuePrinters.of(field.type(), field.format(), style).apply(value);
    }
  }

  public static FolderKeys of(GeneratedSchema<?> schema, Input input) {
    if (input.folders().isEmpty()) {
      return NONE;
    }
    NameIndex names = new NameIndex(schema.fields().stream().map(NameIndex::namesOf).toList());
    Map<Integer, Key> keys = new TreeMap<>();
    for (String folder : input.folders()) {
      NameIndex.Match match =
          PartitionNames.isPartition(folder) ? names.find(PartitionNames.keyOf(folder)) : null;
      if (match != null) {
        keys.put(
            match.index(), keyOf(match.index(), schema.fields().get(match.index()), folder, input));
      }
    }
    return new FolderKeys(List.copyOf(keys.values()));
  }

  private static Key keyOf(int index, SchemaField field, String folder, Input input) {
    if (!ValueParsers.isSingle(field.type())) {
      throw input.error(
          0,
          "the folder "
              + Quotes.around(folder)
              + " gives `"
              + field.name()
              + "` one value, but it is not a single one",
          null);
    }
    String stored = PartitionNames.storedValueOf(folder);
    String text = isAbsent(stored, field) ? null : PartitionNames.unescaped(stored);
    try {
      if (text == null && !field.optional()) {
        throw Refusal.missing(stored);
      }
      return new Key(index, field, text, text == null ? null : parse(text, field), null);
    } catch (Refusal refusal) {
      return new Key(
          index,
          field,
          text,
          null,
          refusal.toProblem(field.name(), "in the folder " + Quotes.around(folder)));
    }
  }

  private static boolean isAbsent(String stored, SchemaField field) {
    return stored.equals(PartitionNames.ABSENT)
        || (stored.isEmpty() && !ValueParsers.hasEmptyValue(field.type()))
        || (stored.equals(PartitionNames.NULL)
            && !ValueParsers.isText(field.type())
            && !(field.type() instanceof FieldType.EnumOf own
                && own.constants().stream().anyMatch(each -> each.name().equals(stored))));
  }

  /** For the reader of a file's start: its keys that may have been meant as absent. */
  public List<Problem> warnings(Input input) {
    return keys.stream()
        .filter(
            key ->
                key.field.optional()
                    && PartitionNames.NULL.equals(key.text)
                    && input.folders().stream()
                        .anyMatch(folder -> folder.endsWith("=" + PartitionNames.NULL)))
        // That takes a pass over the file, so it comes last.
        .filter(key -> input.linesBefore().getAsLong() == 0)
        .map(
            key ->
                Problem.of(
                        "ambiguous-value",
                        key.field.name(),
                        PartitionNames.NULL,
                        "NULL in a folder's name is read as that text, but older versions of DuckDB wrote it for no value; if so, rename it to "
                            + PartitionNames.ABSENT
                            + ", and if not, to %4EULL")
                    .at(input.name(), 0))
        .toList();
  }

  /** Programs write a date in its ISO form, whatever form the field has in files. */
  private static Object parse(String text, SchemaField field) {
    try {
      return ValueParsers.of(field.type(), field.format(), ValueStyle.FIXED).parse(text);
    } catch (Refusal notInItsOwnForm) {
      return ValueParsers.of(field.type(), Optional.empty(), ValueStyle.FIXED).parse(text);
    }
  }

  public Set<String> fieldNames() {
    return keys.stream().map(key -> key.field.name()).collect(Collectors.toSet());
  }

  public boolean gives(int field) {
    return keys.stream().anyMatch(key -> key.index == field);
  }

  /** Whether filters with these bounds would drop every row. */
  boolean areOutside(List<Bound> bounds) {
    return keys.stream()
        .filter(key -> key.fault == null || key.text == null)
        .anyMatch(
            key ->
                bounds.stream()
                    .anyMatch(
                        bound ->
                            bound.field() == key.index
                                && (key.value == null || !bound.mayHold(key.value, key.value))));
  }

  /** A reader of all the needed fields, from one that reads those which the file has. */
  public TableSplit.TableReader addTo(
      TableSplit.TableReader file,
      GeneratedSchema<?> schema,
      BitSet needed,
      List<Problem> warnings) {
    List<Key> wanted = keys.stream().filter(key -> needed.get(key.index)).toList();
    return wanted.isEmpty() ? file : new KeyedReader(file, schema.fields(), wanted, warnings);
  }
}
