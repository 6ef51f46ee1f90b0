package dev.tenon.cli;

import dev.tenon.FieldType.Scalar;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.ColumnType.Column;
import dev.tenon.io.internal.typed.DecimalColumns;
import dev.tenon.parquet.internal.FileColumns;
import dev.tenon.parquet.internal.ParquetFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes the record from the types that Parquet files declare. */
final class ParquetSurvey {
  private static final List<ColumnType> WIDENING =
      List.of(
          ColumnType.Empty.NULL,
          ColumnType.Single.of(Scalar.INT),
          ColumnType.Single.of(Scalar.LONG),
          ColumnType.Single.of(Scalar.DOUBLE));

  private final Findings findings = new Findings();

  private ParquetSurvey() {}

  static Findings run(DataFiles files) throws IOException {
    ParquetSurvey survey = new ParquetSurvey();
    Map<String, Column> columns = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Input file : files.all()) {
      FileColumns own = FileColumns.of(file);
      survey.findings.countRows(own.rows());
      for (Column column : own.columns()) {
        columns.merge(column.name(), column, ParquetSurvey::both);
        counts.merge(column.name(), 1, Integer::sum);
      }
    }
    columns.replaceAll(
        (name, column) ->
            new Column(
                name,
                column.type(),
                column.optional() || counts.getOrDefault(name, 0) < files.all().size()));
    List<Shape.Member> members =
        FolderFields.after(survey.members(List.copyOf(columns.values())), files);
    if (members.isEmpty()) {
      throw new IOException("it has no column that a field could read");
    }
    survey.findings.readBy("Parquet.of");
    return survey.findings.conclude(
        Shape.Struct.fitting(members, List.of(), survey.findings),
        (schema, inputs) ->
            inputs.rowsIn(new ParquetFormat<>(schema, false, DecimalColumns.USUAL)));
  }

  private static Column both(Column one, Column other) {
    boolean widens =
        WIDENING.contains(one.type())
            && (one.type() == ColumnType.Empty.NULL
                || WIDENING.indexOf(other.type()) > WIDENING.indexOf(one.type()));
    return new Column(
        one.name(), widens ? other.type() : one.type(), one.optional() || other.optional());
  }

  private List<Shape.Member> members(List<Column> columns) {
    List<Shape.Member> members = new ArrayList<>();
    for (Column column : columns) {
      Shape shape = column.name().isBlank() ? null : shapeOf(column);
      if (shape == null) {
        findings.note(
            "No field can hold the column "
                + JavaText.literal(column.name())
                + ", so it is left out.");
      } else {
        members.add(new Shape.Member(column.name(), shape, remarkOn(column.type())));
      }
    }
    return members;
  }

  private static String remarkOn(ColumnType type) {
    if (type.equals(ColumnType.Single.INT96)) {
      return "The file does not say that these times are in UTC. If they are local, make it a LocalDateTime.";
    } else if (type.equals(ColumnType.Single.of(Scalar.BYTES))) {
      return "The file does not say that these bytes are text. If they are, make it a String.";
    }
    return type == ColumnType.Empty.NULL ? "No row has a value here." : "";
  }

  private @Nullable Shape shapeOf(Column column) {
    Shape shape = shapeOf(column.type());
    return shape == null ? null : shape.optionalIf(column.optional());
  }

  private @Nullable Shape shapeOf(ColumnType type) {
    if (type instanceof ColumnType.Single single) {
      return new Shape.Single(single.kind());
    } else if (type instanceof ColumnType.Struct struct) {
      List<Shape.Member> members = members(struct.columns());
      return members.isEmpty() ? null : Shape.Struct.fitting(members, List.of(), findings);
    } else if (type instanceof ColumnType.ListOf list) {
      Shape element = shapeOf(list.element());
      return element == null ? null : new Shape.ListOf(element);
    } else if (type instanceof ColumnType.MapOf map) {
      Shape key = shapeOf(map.key().type());
      Shape value = shapeOf(map.value());
      return key == null || value == null ? null : new Shape.MapOf(key, value);
    }
    return type == ColumnType.Empty.NULL ? new Shape.Maybe(Shape.Single.TEXT) : null;
  }
}
