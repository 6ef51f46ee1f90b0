package dev.tenon.internal.plan;

import dev.tenon.Engine;
import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.internal.report.TextTable;
import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first rows of a plan, for a person to look at. */
public final class FirstRows {
  private static final int MOST_PROBLEMS = 5;

  /** A record deeper than this is one cell. */
  private static final int DEEPEST_COLUMN = 3;

  private FirstRows() {}

  public static <T> String table(PlanNode<T> plan, int count) {
    if (count < 0) {
      throw new IllegalArgumentException("cannot show " + count + " rows");
    }
    List<Problem> problems = new ArrayList<>();
    AtomicLong problemCount = new AtomicLong();
    List<T> rows =
        Engine.local()
            .onBadRow(
                problem -> {
                  if (problemCount.incrementAndGet() <= MOST_PROBLEMS) {
                    problems.add(problem);
                  }
                })
            .toList(new PlanNode.Limit<>(plan, count + 1L));
    TextTable table = new TextTable();
    rows.stream().limit(count).forEach(row -> cells(plan, row, table.newRow()));
    int shown = Math.min(count, rows.size());
    List<String> lines = new ArrayList<>(table.lines());
    lines.add((rows.size() > count ? "The first " : "") + shown + (shown == 1 ? " row" : " rows"));
    problems.forEach(problem -> lines.add("Left out: " + problem));
    if (problemCount.get() > MOST_PROBLEMS) {
      lines.add("And " + (problemCount.get() - MOST_PROBLEMS) + " more problems");
    }
    return String.join(System.lineSeparator(), lines) + System.lineSeparator();
  }

  private static <T> void cells(PlanNode<T> plan, T row, BiConsumer<String, @Nullable Object> out) {
    if (plan instanceof PlanNode.Call<T> call && call.cells() != null) {
      call.cells().accept(row, out);
    } else if (plan instanceof PlanNode.Checked<T> checked
        && checked.check() instanceof GeneratedSchema<T> schema) {
      fields(schema, row, List.of(), out);
    } else if (plan instanceof PlanNode.Scan<T> scan
        && scan.source() instanceof ValidSource<T> source
        && source.schema() != null) {
      fields(source.schema(), row, List.of(), out);
    } else {
      out.accept("row", row);
    }
  }

  private static <T> void fields(
      GeneratedSchema<T> schema,
      @Nullable Object record,
      List<String> parent,
      BiConsumer<String, @Nullable Object> out) {
    @Nullable Object[] values = valuesOf(schema, record == null ? null : schema.match(record));
    for (int i = 0; i < values.length; i++) {
      SchemaField field = schema.fields().get(i);
      List<String> path = Stream.concat(parent.stream(), Stream.of(field.name())).toList();
      if (field.type() instanceof FieldType.RecordOf inner && path.size() < DEEPEST_COLUMN) {
        fields(GeneratedSchema.of(inner.schema()), values[i], path, out);
      } else {
        out.accept(String.join(".", path), values[i]);
      }
    }
  }

  private static <T> @Nullable Object[] valuesOf(GeneratedSchema<T> schema, @Nullable T record) {
    @Nullable Object[] values = new Object[schema.fields().size()];
    FieldWriter writer =
        new FieldWriter() {
          @Override
          public void putInt(int field, int value) {
            values[field] = value;
          }

          @Override
          public void putLong(int field, long value) {
            values[field] = value;
          }

          @Override
          public void putDouble(int field, double value) {
            values[field] = value;
          }

          @Override
          public void put(int field, @Nullable Object value) {
            values[field] = value;
          }
        };
    try {
      if (record != null) {
        schema.write(record, writer);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return values;
  }
}
