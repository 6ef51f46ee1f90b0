package dev.tenon.jdbc.internal;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.jdbc.internal.TableShape.Child;
import dev.tenon.jdbc.internal.TableShape.Filling;
import dev.tenon.jdbc.internal.TableShape.Slot;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Limit;
import dev.tenon.spi.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the {@link TableShape} of a record from its fields, keys and children. */
final class TableShaper {
  private static final String ADVICE = "a list can have a table of its own, with @Children";

  private TableShaper() {}

  static TableShape shape(GeneratedSchema<?> schema, String table) {
    return ofRecord(table, schema, List.of(), 0, new ArrayList<>());
  }

  private static Layout layoutOf(GeneratedSchema<?> schema) {
    return new Layout(
        schema,
        schema.storage().children().stream()
            .map(Storage.Children::field)
            .collect(Collectors.toSet()),
        ADVICE);
  }

  private static TableShape ofRecord(
      String table,
      GeneratedSchema<?> schema,
      List<Slot> given,
      int parentColumns,
      List<Object> enclosing) {
    if (enclosing.contains(schema)) {
      throw new TenonException(
          schema.name() + " does not fit in tables: it is among its own children");
    }
    Layout layout = layoutOf(schema);
    List<Slot> slots = new ArrayList<>(given);
    List<Integer> own = new ArrayList<>();
    for (Layout.Leaf leaf : layout.leaves()) {
      if (ValueParsers.isSingle(leaf.field().type())) {
        int index = place(leaf, limitsOf(schema, leaf.path()), slots, parentColumns);
        if (schema.storage().key().contains(leaf.path().split("\\.", 2)[0])) {
          requirePresent(schema, leaf);
          own.add(index);
        }
      }
    }
    List<Integer> scoped =
        Stream.concat(IntStream.range(0, parentColumns).boxed(), own.stream()).distinct().toList();
    List<Integer> key = own.isEmpty() ? own : scoped;
    List<Child> children = new ArrayList<>();
    enclosing.add(schema);
    for (Storage.Children list : schema.storage().children()) {
      int width = list.foreignKey().size();
      if (width != own.size() && width != scoped.size()) {
        throw new TenonException(
            "%s does not fit in tables: the foreignKey of `%s` has %d columns, but the key has %d"
                    .formatted(schema.name(), list.field(), width, own.size())
                + (scoped.size() > own.size()
                    ? ", or " + scoped.size() + " with its parent's"
                    : ""));
      }
      key = width == own.size() ? own : key;
      children.add(child(list, layout, width == own.size() ? own : scoped, slots, enclosing));
    }
    enclosing.remove(schema);
    return new TableShape(table, schema, layout, slots, key, parentColumns, children);
  }

  /** A child may hold its parent's key itself, and the two then share a column. */
  private static int place(
      Layout.Leaf leaf, List<Limit> limits, List<Slot> slots, int parentColumns) {
    for (int i = 0; i < parentColumns; i++) {
      Slot parent = slots.get(i);
      if (leaf.names().stream()
          .map(Names::loose)
          .anyMatch(Names.loose(parent.names().get(0))::equals)) {
        slots.set(
            i,
            new Slot(
                Filling.PARENT,
                parent.names(),
                leaf.path(),
                parent.type(),
                false,
                leaf.index(),
                parent.limits()));
        return i;
      }
    }
    List<String> names =
        leaf.names().stream()
            .map(name -> leaf.path().contains(".") ? name.replace('.', '_') : name)
            .toList();
    slots.add(
        new Slot(
            Filling.FIELD,
            names,
            leaf.path(),
            leaf.field().type(),
            leaf.mayBeAbsent(),
            leaf.index(),
            limits));
    return slots.size() - 1;
  }

  private static void requirePresent(GeneratedSchema<?> schema, Layout.Leaf leaf) {
    if (leaf.mayBeAbsent()) {
      throw new TenonException(
          schema.name()
              + " does not fit in tables: `"
              + leaf.path()
              + "` is optional, but is part of the key");
    }
  }

  private static List<Limit> limitsOf(GeneratedSchema<?> schema, String path) {
    String[] steps = path.split("\\.", 2);
    for (SchemaField field : schema.fields()) {
      if (steps.length == 2
          && field.name().equals(steps[0])
          && field.type() instanceof FieldType.RecordOf nested) {
        return limitsOf(GeneratedSchema.of(nested.schema()), steps[1]);
      }
    }
    return schema.limits().stream().filter(limit -> limit.path().equals(path)).toList();
  }

  private static Child child(
      Storage.Children list,
      Layout parent,
      List<Integer> referred,
      List<Slot> parentSlots,
      List<Object> enclosing) {
    Layout.Leaf leaf =
        parent.leaves().stream()
            .filter(each -> each.path().equals(list.field()))
            .findFirst()
            .orElseThrow();
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < referred.size(); i++) {
      Slot key = parentSlots.get(referred.get(i));
      slots.add(
          new Slot(
              Filling.PARENT,
              List.of(list.foreignKey().get(i)),
              "",
              key.type(),
              false,
              -1,
              key.limits()));
    }
    if (!list.orderColumn().isEmpty()) {
      slots.add(
          new Slot(
              Filling.POSITION,
              List.of(list.orderColumn()),
              "",
              FieldType.Scalar.INT,
              false,
              -1,
              List.of()));
    }
    FieldType element = ((FieldType.ListOf) leaf.field().type()).element();
    if (element instanceof FieldType.RecordOf record) {
      return new Child(
          list.field(),
          leaf.index(),
          referred,
          ofRecord(
              list.table(),
              GeneratedSchema.of(record.schema()),
              slots,
              referred.size(),
              enclosing));
    }
    slots.add(
        new Slot(
            Filling.ELEMENT,
            Stream.concat(Stream.of(TableShape.VALUE), leaf.names().stream()).toList(),
            "",
            element,
            false,
            -1,
            List.of()));
    return new Child(
        list.field(),
        leaf.index(),
        referred,
        new TableShape(list.table(), null, null, slots, List.of(), referred.size(), List.of()));
  }
}
