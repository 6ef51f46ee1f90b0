package dev.tenon.parquet.internal;

import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.ColumnType.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** A part of a file's schema: what it holds, and how some of that is read. */
interface SchemaNode {
  ColumnType type();

  /**
   * Prepares to read it.
   *
   * @param wanted its own type, with some columns of its structs skipped
   * @param out takes each value that is not null
   */
  Read read(ColumnType wanted, Consumer<Object> out);

  /** What to ask the file for, and what takes that. */
  record Read(Type type, Converter converter) {}

  static Struct ofFile(Footer footer) {
    return Struct.of(footer.schema(), footer.calendar());
  }

  /** One value of a field, whether or not the field is repeated. */
  private static SchemaNode of(Type field, LegacyCalendar calendar) {
    if (field.isPrimitive()) {
      return Leaf.of(field.asPrimitiveType(), calendar);
    }
    GroupType group = field.asGroupType();
    LogicalTypeAnnotation meaning = group.getLogicalTypeAnnotation();
    if (group.getFieldCount() != 1 || !group.getType(0).isRepetition(Type.Repetition.REPEATED)) {
      return Struct.of(group, calendar);
    }
    Type repeated = group.getType(0);
    if (meaning instanceof LogicalTypeAnnotation.ListLogicalTypeAnnotation) {
      return isElement(repeated, group)
          ? new Sequence(group, of(repeated, calendar), Sequence.Kind.BARE)
          : new Sequence(group, of(repeated, calendar), Sequence.Kind.WRAPPED);
    }
    boolean isMap =
        (meaning instanceof LogicalTypeAnnotation.MapLogicalTypeAnnotation
                || meaning instanceof LogicalTypeAnnotation.MapKeyValueTypeAnnotation)
            && !repeated.isPrimitive()
            && repeated.asGroupType().getFieldCount() == 2;
    return isMap
        ? new Sequence(group, Struct.of(repeated.asGroupType(), calendar), Sequence.Kind.ENTRIES)
        : Struct.of(group, calendar);
  }

  /** The format's rules for the lists of old writers, which have no group around an element. */
  private static boolean isElement(Type repeated, GroupType list) {
    return repeated.isPrimitive()
        || repeated.asGroupType().getFieldCount() != 1
        || repeated.asGroupType().getType(0).isRepetition(Type.Repetition.REPEATED)
        || repeated.getName().equals("array")
        || repeated.getName().equals(list.getName() + "_tuple");
  }

  /** Named fields. One that is repeated, outside any list, is a list itself. */
  record Struct(GroupType group, List<SchemaNode> fields, ColumnType.Struct type)
      implements SchemaNode {
    static Struct of(GroupType group, LegacyCalendar calendar) {
      List<SchemaNode> fields =
          group.getFields().stream().map(field -> SchemaNode.of(field, calendar)).toList();
      List<Column> columns = new ArrayList<>();
      for (int i = 0; i < fields.size(); i++) {
        Type field = group.getType(i);
        Column one =
            new Column(
                field.getName(),
                fields.get(i).type(),
                field.isRepetition(Type.Repetition.OPTIONAL));
        columns.add(
            isRepeated(field) ? new Column(one.name(), new ColumnType.ListOf(one), false) : one);
      }
      return new Struct(group, fields, new ColumnType.Struct(columns));
    }

    private static boolean isRepeated(Type field) {
      return field.isRepetition(Type.Repetition.REPEATED);
    }

    @Override
    public Read read(ColumnType wanted, Consumer<Object> out) {
      // Only a column inside it tells whether a group is there.
      boolean wantsSome =
          wanted instanceof ColumnType.Struct struct
              && struct.columns().stream()
                  .anyMatch(each -> each.type() != ColumnType.Empty.SKIPPED);
      return readOnly(wantsSome ? (ColumnType.Struct) wanted : type, out);
    }

    @SuppressWarnings("unchecked") // A repeated field's place was given a list.
    Read readOnly(ColumnType.Struct wanted, Consumer<Object> out) {
      Object[][] current = new Object[1][];
      List<Read> reads = new ArrayList<>();
      List<Integer> lists = new ArrayList<>();
      for (int i = 0; i < fields.size(); i++) {
        int at = i;
        ColumnType own = wanted.columns().get(i).type();
        if (own instanceof ColumnType.ListOf list && isRepeated(group.getType(i))) {
          lists.add(i);
          reads.add(
              fields
                  .get(i)
                  .read(
                      list.element().type(), value -> ((List<Object>) current[0][at]).add(value)));
        } else if (own != ColumnType.Empty.SKIPPED) {
          reads.add(fields.get(i).read(own, value -> current[0][at] = value));
        }
      }
      List<Type> types = reads.stream().map(Read::type).toList();
      return new Read(
          group instanceof MessageType
              ? new MessageType(group.getName(), types)
              : group.withNewFields(types),
          new Group(
              reads,
              () -> {
                current[0] = new Object[fields.size()];
                lists.forEach(at -> current[0][at] = new ArrayList<>());
              },
              () -> out.accept(current[0])));
    }
  }

  /** A list or a map: a group with one repeated field. */
  record Sequence(GroupType group, SchemaNode repeated, Kind kind) implements SchemaNode {
    /** What the repeated field is. */
    enum Kind {
      BARE,
      WRAPPED,
      ENTRIES
    }

    @Override
    public ColumnType type() {
      if (kind == Kind.BARE) {
        return new ColumnType.ListOf(new Column("element", repeated.type(), false));
      }
      List<Column> parts = ((ColumnType.Struct) repeated.type()).columns();
      return kind == Kind.WRAPPED
          ? new ColumnType.ListOf(parts.get(0))
          : new ColumnType.MapOf(parts.get(0), parts.get(1));
    }

    @Override
    public Read read(ColumnType wanted, Consumer<Object> out) {
      List<@Nullable Object> elements = new ArrayList<>();
      Read each;
      if (wanted instanceof ColumnType.MapOf map) {
        each = repeated.read(new ColumnType.Struct(List.of(map.key(), map.value())), elements::add);
      } else if (wanted instanceof ColumnType.ListOf list && kind == Kind.WRAPPED) {
        each =
            repeated.read(
                new ColumnType.Struct(List.of(list.element())),
                one -> elements.add(((Object[]) one)[0]));
      } else {
        each = repeated.read(((ColumnType.ListOf) wanted).element().type(), elements::add);
      }
      return new Read(
          group.withNewFields(each.type()),
          new Group(List.of(each), elements::clear, () -> out.accept(new ArrayList<>(elements))));
    }
  }

  /** Takes a group's fields, between two actions. */
  final class Group extends GroupConverter {
    private final List<Read> fields;
    private final Runnable atStart;
    private final Runnable atEnd;

    Group(List<Read> fields, Runnable atStart, Runnable atEnd) {
      this.fields = fields;
      this.atStart = atStart;
      this.atEnd = atEnd;
    }

    @Override
    public Converter getConverter(int field) {
      return fields.get(field).converter();
    }

    @Override
    public void start() {
      atStart.run();
    }

    @Override
    public void end() {
      atEnd.run();
    }
  }
}
