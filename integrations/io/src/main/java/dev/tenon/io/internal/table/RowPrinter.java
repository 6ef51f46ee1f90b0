package dev.tenon.io.internal.table;

import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.io.internal.values.ValueStyle;
import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns records into the texts of their cells. */
public final class RowPrinter {
  private final String[] cells;
  private final String absent;
  private final GroupWriter root;

  /** Prints in this style, and passes the values of text fields through {@code onText}. */
  public RowPrinter(Layout layout, CellStyle style, UnaryOperator<String> onText) {
    cells = new String[layout.leaves().size()];
    absent = style.missing().isEmpty() ? "" : style.missing().get(0);
    root = new GroupWriter(layout.root(), style.values(), onText);
  }

  /** The cells of a valid record, in an array that the next call overwrites. */
  public String[] print(Object row) throws IOException {
    root.accept(row);
    return cells;
  }

  private interface NodeWriter {
    void accept(@Nullable Object value) throws IOException;
  }

  private final class GroupWriter implements NodeWriter, FieldWriter {
    private final Layout.Group group;
    private final List<NodeWriter> children = new ArrayList<>();

    GroupWriter(Layout.Group group, ValueStyle style, UnaryOperator<String> onText) {
      this.group = group;
      for (Layout.Node child : group.children()) {
        if (child instanceof Layout.Leaf leaf) {
          FieldType type = leaf.field().type();
          Function<Object, String> plain = ValuePrinters.of(type, leaf.field().format(), style);
          Function<Object, String> printer =
              ValueParsers.isText(type) ? plain.andThen(onText) : plain;
          children.add(
              value -> cells[leaf.index()] = value == null ? absent : printer.apply(value));
        } else {
          children.add(new GroupWriter((Layout.Group) child, style, onText));
        }
      }
    }

    @Override
    public void accept(@Nullable Object value) throws IOException {
      if (value == null) {
        Arrays.fill(cells, group.from(), group.to(), absent);
      } else {
        write(group.schema(), value);
      }
    }

    private <R> void write(GeneratedSchema<R> schema, Object value) throws IOException {
      schema.write(requireNonNull(schema.match(value)), this);
    }

    @Override
    public void putInt(int field, int value) throws IOException {
      put(field, value);
    }

    @Override
    public void putLong(int field, long value) throws IOException {
      put(field, value);
    }

    @Override
    public void putDouble(int field, double value) throws IOException {
      put(field, value);
    }

    @Override
    public void put(int field, @Nullable Object value) throws IOException {
      children.get(field).accept(value);
    }
  }
}
