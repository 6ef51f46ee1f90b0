package dev.tenon.jdbc.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.MarkGuard;
import dev.tenon.io.internal.table.RowReader;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.spi.Columns;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the list of a {@code @Children} field from the stored rows of one parent. */
final class ChildList {
  private final TableShape.Child child;
  private final BoundTable table;
  private final int field;
  private final Comparator<RowTree> order;
  private final List<UnaryOperator<Object>> converters;
  private final Element element;

  private interface Element {
    /** Null if it has added problems, whose paths start at the element. */
    @Nullable Object of(RowTree row, List<Problem> problems);
  }

  ChildList(TableShape parent, TableShape.Child child, BoundTable table) {
    this.child = child;
    this.table = table;
    field = parent.fieldOf(child);
    order = orderOf(table.shape());
    converters =
        table.shape().slots().stream().map(slot -> FieldValues.converterTo(slot.type())).toList();
    element = table.shape().layout() == null ? this::singleValue : new Records();
  }

  /** Stores the list in the row that is being filled, or adds what is wrong with it. */
  void fill(Columns parent, List<RowTree> rows, List<Problem> problems) {
    List<Object> list = new ArrayList<>(rows.size());
    List<Problem> own = new ArrayList<>();
    int index = 0;
    for (RowTree row : rows.stream().sorted(order).toList()) {
      Object value = element.of(row, own);
      if (value != null) {
        list.add(value);
      }
      for (Problem problem : own) {
        String path = child.field() + "[" + index + "]";
        problems.add(
            problem.withField(problem.field().isEmpty() ? path : path + "." + problem.field()));
      }
      own.clear();
      index++;
    }
    parent.set(field, parent.size(), List.copyOf(list));
  }

  /** By position, then by key, then by all else, so that no database has an order of its own. */
  private static Comparator<RowTree> orderOf(TableShape shape) {
    return Stream.of(
            Stream.of(shape.position()).filter(index -> index >= 0),
            shape.key().stream(),
            IntStream.range(0, shape.slots().size()).boxed())
        .flatMap(indexes -> indexes)
        .distinct()
        .<Comparator<RowTree>>map(
            index -> (one, other) -> compare(one.values().get(index), other.values().get(index)))
        .reduce(Comparator::thenComparing)
        .orElseThrow();
  }

  @SuppressWarnings("unchecked") // Every class of SqlKind is comparable in that form.
  private static int compare(@Nullable Object one, @Nullable Object other) {
    Object left = SqlKind.comparable(one);
    Object right = SqlKind.comparable(other);
    if (left == null || right == null) {
      return Boolean.compare(left == null, right == null);
    }
    return left.getClass() == right.getClass()
        ? ((Comparable<Object>) left).compareTo(right)
        : Boolean.compare(left instanceof String, right instanceof String);
  }

  private @Nullable Object singleValue(RowTree row, List<Problem> problems) {
    int slot = converters.size() - 1;
    Object value = row.values().get(slot);
    try {
      if (value == null) {
        throw Refusal.missing("NULL");
      }
      return converters.get(slot).apply(value);
    } catch (Refusal refusal) {
      problems.add(refusal.toProblem("", place(slot)));
      return null;
    }
  }

  private String place(int slot) {
    return "in column "
        + Quotes.around(table.target().columns().get(slot).name())
        + " of "
        + table.target().table().name();
  }

  /** Elements that are records, which may have children too. */
  private final class Records implements Element {
    private final List<ChildList> lists;
    private final Columns values;
    private final RowReader reader;

    /** For each column of the record's layout, its slot. */
    private final List<Integer> slots;

    Records() {
      TableShape shape = table.shape();
      lists =
          IntStream.range(0, shape.children().size())
              .mapToObj(i -> new ChildList(shape, shape.children().get(i), table.children().get(i)))
              .toList();
      Layout layout =
          requireNonNull(shape.layout())
              .without(
                  shape.children().stream()
                      .map(TableShape.Child::field)
                      .collect(Collectors.toSet()));
      List<String> paths = shape.slots().stream().map(TableShape.Slot::path).toList();
      slots = layout.leaves().stream().map(leaf -> paths.indexOf(leaf.path())).toList();
      List<SchemaField> fields = requireNonNull(shape.schema()).fields();
      values = new Columns(fields, 1);
      BitSet all = new BitSet();
      all.set(0, fields.size());
      reader =
          new RowReader(
              "",
              Binding.byPosition(layout),
              column -> place(slots.get(column)),
              CellStyle.DEFAULT,
              all,
              values,
              new ValueCaches().borrow(),
              MarkGuard.Evidence.NONE);
    }

    @Override
    public @Nullable Object of(RowTree row, List<Problem> problems) {
      for (int column = 0; column < slots.size(); column++) {
        reader.value(
            column, row.values().get(slots.get(column)), converters.get(slots.get(column)));
      }
      for (int i = 0; i < lists.size(); i++) {
        lists.get(i).fill(values, row.children().get(i), problems);
      }
      return reader.endRecord(problems);
    }
  }
}
