package dev.tenon.io.internal.table;

import static java.util.Objects.requireNonNull;

import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes records apart, into a value for each column. */
public final class RowValues {
  private final @Nullable Object[] values;
  private final GroupWriter root;

  public RowValues(Layout layout) {
    values = new Object[layout.leaves().size()];
    root = new GroupWriter(layout.root());
  }

  /** A valid record's values, null where absent, in an array that the next call overwrites. */
  public @Nullable Object[] of(Object row) throws IOException {
    root.accept(row);
    return values;
  }

  private interface NodeWriter {
    void accept(@Nullable Object value) throws IOException;
  }

  private final class GroupWriter implements NodeWriter, FieldWriter {
    private final Layout.Group group;
    private final List<NodeWriter> children = new ArrayList<>();

    GroupWriter(Layout.Group group) {
      this.group = group;
      for (Layout.Part child : group.children()) {
        if (child instanceof Layout.Leaf leaf) {
          children.add(value -> values[leaf.index()] = value);
        } else {
          children.add(new GroupWriter((Layout.Group) child));
        }
      }
    }

    @Override
    public void accept(@Nullable Object value) throws IOException {
      if (value == null) {
        Arrays.fill(values, group.from(), group.to(), null);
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
