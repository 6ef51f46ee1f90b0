package dev.tenon.jdbc.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Limit;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a record, or a list of single values, asks of its table, whatever the database.
 *
 * @param schema null for a list of single values
 * @param slots what its columns hold: those that refer to the parent come first
 * @param key the indexes of the slots that identify a row
 * @param parentColumns how many slots refer to the parent
 */
public record TableShape(
    String table,
    @Nullable GeneratedSchema<?> schema,
    @Nullable Layout layout,
    List<Slot> slots,
    List<Integer> key,
    int parentColumns,
    List<Child> children) {
  /** The column of a list of single values. */
  static final String VALUE = "value";

  /** Where a column's value comes from. */
  enum Filling {
    PARENT,
    POSITION,
    FIELD,
    ELEMENT
  }

  /**
   * One column.
   *
   * @param names what it may be called; the first is made
   * @param leaf the index of the record's own value for it, or -1
   */
  record Slot(
      Filling filling,
      List<String> names,
      String path,
      FieldType type,
      boolean optional,
      int leaf,
      List<Limit> limits) {}

  /**
   * A list of the record.
   *
   * @param referred the indexes of the slots that its foreign key refers to
   */
  record Child(String field, int leaf, List<Integer> referred, TableShape shape) {}

  /** The tables of a record. It throws {@link TenonException} if it does not fit in any. */
  public static TableShape of(GeneratedSchema<?> schema, String table) {
    return TableShaper.shape(schema, requireNonNull(table, "table"));
  }

  TableShape withTable(String name) {
    return new TableShape(name, schema, layout, slots, key, parentColumns, children);
  }

  TableShape withChildren(List<Child> some) {
    return new TableShape(table, schema, layout, slots, key, parentColumns, some);
  }

  /** The index of a list among the record's fields. */
  int fieldOf(Child child) {
    return requireNonNull(schema).fields().stream()
        .map(SchemaField::name)
        .toList()
        .indexOf(child.field());
  }

  /** The index of the order column, or -1. */
  int position() {
    return slots.stream().map(Slot::filling).toList().indexOf(Filling.POSITION);
  }

  /** The indexes of the slots that refer to the parent. */
  List<Integer> foreignKey() {
    return IntStream.range(0, parentColumns).boxed().toList();
  }
}
