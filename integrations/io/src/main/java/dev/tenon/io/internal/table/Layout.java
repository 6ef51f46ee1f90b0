package dev.tenon.io.internal.table;

import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.GeneratedSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A record laid flat: a column for each single value, with nested records spread out. */
public final class Layout {
  private final List<Leaf> leaves = new ArrayList<>();
  private final Set<String> keptWhole;
  private final String advice;
  private final Set<String> leftOut;
  private final Group root;
  private final NameIndex names;

  /** A field of the record, or of one nested in it. */
  sealed interface Part {}

  /**
   * A field that has a column.
   *
   * @param index its place among all leaves
   * @param path its Java path, such as {@code address.city}
   * @param names what its column may be called; the first is written
   */
  public record Leaf(
      int index, SchemaField field, String path, List<String> names, boolean mayBeAbsent)
      implements Part {
    public String column() {
      return names.get(0);
    }
  }

  /** A field whose value comes from elsewhere. */
  private record Given() implements Part {}

  /** A record, with a part for each field. Its leaves are those from {@code from} to {@code to}. */
  record Group(
      GeneratedSchema<?> schema,
      String path,
      boolean optional,
      List<Part> children,
      int from,
      int to)
      implements Part {}

  /**
   * Lays a record flat.
   *
   * @throws TenonException if it holds something that has no fixed columns
   */
  public Layout(GeneratedSchema<?> schema) {
    this(schema, Set.of(), "use Json");
  }

  /** The same record without columns for some of its own fields. */
  public Layout without(Set<String> fields) {
    return fields.isEmpty() ? this : new Layout(root.schema(), keptWhole, advice, fields);
  }

  /**
   * The same for a format that has its own way with some fields.
   *
   * @param keptWhole the record's own fields that are one leaf each, whatever they hold
   * @param advice what to do about any other field that has no fixed columns
   */
  public Layout(GeneratedSchema<?> schema, Set<String> keptWhole, String advice) {
    this(schema, keptWhole, advice, Set.of());
  }

  private Layout(
      GeneratedSchema<?> schema, Set<String> keptWhole, String advice, Set<String> leftOut) {
    this.leftOut = leftOut;
    this.keptWhole = keptWhole;
    this.advice = advice;
    root = group(schema, "", List.of(""), false, false, new ArrayList<>());
    if (leaves.isEmpty() && leftOut.isEmpty()) {
      throw new TenonException(schema.name() + " does not fit in a table: it has no fields");
    }
    Map<String, Leaf> byColumn = new HashMap<>();
    for (Leaf leaf : leaves) {
      Leaf other = byColumn.put(leaf.column(), leaf);
      if (other != null) {
        throw new TenonException(
            "%s does not fit in a table: `%s` and `%s` would both be the column %s"
                .formatted(schema.name(), other.path(), leaf.path(), Quotes.around(leaf.column())));
      }
    }
    names = new NameIndex(leaves.stream().map(Leaf::names).toList());
  }

  private Group group(
      GeneratedSchema<?> schema,
      String path,
      List<String> prefixes,
      boolean optional,
      boolean mayBeAbsent,
      List<RecordSchema<?>> enclosing) {
    enclosing.add(schema);
    int from = leaves.size();
    List<Part> children = new ArrayList<>();
    for (SchemaField field : schema.fields()) {
      String fieldPath = joined(path, field.name());
      List<String> fieldNames =
          prefixes.stream()
              .flatMap(prefix -> NameIndex.namesOf(field).stream().map(n -> joined(prefix, n)))
              .toList();
      if (leftOut.contains(fieldPath)) {
        children.add(new Given());
      } else if (ValueParsers.isSingle(field.type()) || keptWhole.contains(fieldPath)) {
        Leaf leaf =
            new Leaf(leaves.size(), field, fieldPath, fieldNames, mayBeAbsent || field.optional());
        leaves.add(leaf);
        children.add(leaf);
      } else if (field.type() instanceof FieldType.RecordOf nested
          && !enclosing.contains(nested.schema())) {
        GeneratedSchema<?> inner = GeneratedSchema.of(nested.schema());
        children.add(
            group(
                inner,
                fieldPath,
                fieldNames,
                field.optional(),
                mayBeAbsent || field.optional(),
                enclosing));
      } else {
        throw new TenonException(
            "%s does not fit in a table: `%s` is %s, which has no fixed columns; %s"
                .formatted(enclosing.get(0).name(), fieldPath, describe(field.type()), advice));
      }
    }
    enclosing.remove(enclosing.size() - 1);
    return new Group(schema, path, optional, List.copyOf(children), from, leaves.size());
  }

  private static String joined(String prefix, String name) {
    return prefix.isEmpty() ? name : prefix + "." + name;
  }

  private static String describe(FieldType type) {
    if (type instanceof FieldType.RecordOf) {
      return "a record that holds itself";
    }
    if (type instanceof FieldType.SealedOf) {
      return "a sealed interface";
    }
    if (type instanceof FieldType.MapOf) {
      return "a map";
    }
    return type instanceof FieldType.SetOf ? "a set" : "a list";
  }

  /** The names of the columns, as they are written. */
  public List<String> columns() {
    return leaves.stream().map(Leaf::column).toList();
  }

  /** The field of each column. */
  public List<SchemaField> fields() {
    return leaves.stream().map(Leaf::field).toList();
  }

  /** The path of the first field whose type passes the test. */
  public Optional<String> firstField(Predicate<FieldType> test) {
    return leaves.stream()
        .filter(leaf -> test.test(leaf.field().type()))
        .map(Leaf::path)
        .findFirst();
  }

  /** Whether a row of empty cells is a valid record. */
  public boolean allowsEmptyRow() {
    return allowsEmpty(root);
  }

  private static boolean allowsEmpty(Part part) {
    if (part instanceof Leaf leaf) {
      return leaf.field().optional() || ValueParsers.hasEmptyValue(leaf.field().type());
    }
    return !(part instanceof Group group)
        || group.optional()
        || group.children().stream().allMatch(Layout::allowsEmpty);
  }

  public boolean hasNestedRecords() {
    return root.children().stream().anyMatch(Group.class::isInstance);
  }

  Group root() {
    return root;
  }

  public List<Leaf> leaves() {
    return leaves;
  }

  NameIndex names() {
    return names;
  }
}
