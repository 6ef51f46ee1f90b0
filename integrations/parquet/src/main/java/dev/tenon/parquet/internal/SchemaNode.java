package dev.tenon.parquet.internal;

import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.ColumnType.Column;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** A part of a file's schema: what it holds, and how some of that is read. */
interface SchemaNode {
  ColumnType type();

  /**
   * Prepares to read it.
   *
   * @param wanted its own type, with some columns of its structs skipped
   */
  Assembler assembler(ColumnType wanted, Assembler.Scope scope) throws IOException;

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
    public Assembler assembler(ColumnType wanted, Assembler.Scope scope) throws IOException {
      // Only a column inside it tells whether a group is there.
      List<Column> columns =
          wanted instanceof ColumnType.Struct struct
                  && struct.columns().stream()
                      .anyMatch(each -> each.type() != ColumnType.Empty.SKIPPED)
              ? struct.columns()
              : type.columns();
      @Nullable Assembler[] parts = new Assembler[fields.size()];
      for (int i = 0; i < parts.length; i++) {
        SchemaNode field = fields.get(i);
        ColumnType own = columns.get(i).type();
        ColumnType each =
            own instanceof ColumnType.ListOf list && isRepeated(group.getType(i))
                ? list.element().type()
                : own;
        if (own != ColumnType.Empty.SKIPPED) {
          parts[i] = scope.field(group.getType(i), inner -> field.assembler(each, inner));
        }
      }
      return () -> {
        @Nullable Object[] values = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
          Assembler part = parts[i];
          values[i] = part == null ? null : part.next();
        }
        return values;
      };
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
    public Assembler assembler(ColumnType wanted, Assembler.Scope scope) throws IOException {
      return scope.field(group.getType(0), inner -> element(wanted, inner));
    }

    private Assembler element(ColumnType wanted, Assembler.Scope scope) throws IOException {
      if (wanted instanceof ColumnType.MapOf map) {
        return repeated.assembler(new ColumnType.Struct(List.of(map.key(), map.value())), scope);
      }
      ColumnType element = ((ColumnType.ListOf) wanted).element().type();
      if (kind == Kind.BARE) {
        return repeated.assembler(element, scope);
      }
      Struct wrapper = (Struct) repeated;
      return scope.field(
          wrapper.group.getType(0), inner -> wrapper.fields.get(0).assembler(element, inner));
    }
  }
}
