package dev.tenon.studio.run;

import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.Values;
import dev.tenon.studio.steps.Column;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some records, column by column. */
final class Cells {
  private static final int LONGEST_TEXT = 2000;

  private final Map<List<String>, List<@Nullable Object>> columns = new LinkedHashMap<>();
  private final int count;

  Cells(RecordSchema<?> schema, List<?> rows) {
    count = rows.size();
    add(schema, rows, List.of());
  }

  private void add(RecordSchema<?> schema, List<?> records, List<String> parent) {
    List<SchemaField> fields = schema.fields();
    List<@Nullable Object> absent = Collections.nCopies(fields.size(), null);
    List<List<@Nullable Object>> rows =
        records.stream()
            .map(
                each ->
                    each == null ? absent : Values.ofFields(schema, each, (unused, value) -> value))
            .toList();
    for (int i = 0; i < fields.size(); i++) {
      List<String> path = Stream.concat(parent.stream(), Stream.of(fields.get(i).name())).toList();
      List<@Nullable Object> values = new ArrayList<>();
      for (List<@Nullable Object> row : rows) {
        values.add(row.get(i));
      }
      if (fields.get(i).type() instanceof FieldType.RecordOf nested
          && path.size() < Column.MOST_LEVELS) {
        add(nested.schema(), values, path);
      } else {
        columns.put(path, values);
      }
    }
  }

  List<Profile> profiles() {
    return columns.entrySet().stream()
        .map(each -> Profile.of(each.getKey(), each.getValue()))
        .toList();
  }

  /** An absent value is null. */
  List<List<String>> firstRows(int most) {
    return IntStream.range(0, Math.min(most, count))
        .mapToObj(
            row ->
                columns.values().stream()
                    .map(values -> values.get(row))
                    .map(value -> value == null ? null : textOf(value))
                    .toList())
        .toList();
  }

  static String textOf(Object value) {
    String text =
        value instanceof BigDecimal number && Math.abs(number.scale()) < LONGEST_TEXT
            ? number.toPlainString()
            : value instanceof byte[] bytes
                ? HexFormat.of().formatHex(bytes)
                : value instanceof Enum<?> constant ? constant.name() : value.toString();
    return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "…";
  }
}
