package dev.tenon.io;

import com.fasterxml.jackson.core.JsonPointer;
import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.io.internal.json.JsonFormat;
import dev.tenon.io.internal.json.JsonTrees;
import dev.tenon.io.internal.json.ProblemReport;
import dev.tenon.io.internal.json.SchemaExport;
import java.util.List;

/**
 * Records as JSON, with nested records, collections and sealed interfaces.
 *
 * <pre>{@code
 * rows.writeTo(Json.lines(ReportSchema.INSTANCE).write(Path.of("report.jsonl")));
 * }</pre>
 *
 * <p>Keys bind to fields by name, unknown keys are ignored, and absent fields are left out.
 */
public final class Json {
  private Json() {}

  /** The format with one object on each line. */
  public static <T> JsonLines<T> lines(RecordSchema<T> schema) {
    return new JsonLines<>(JsonFormat.of(schema));
  }

  /** The format with objects one after another, or just one, on any number of lines. */
  public static <T> JsonStream<T> stream(RecordSchema<T> schema) {
    return new JsonStream<>(JsonFormat.of(schema));
  }

  /** The format with one array of objects. */
  public static <T> JsonArray<T> array(RecordSchema<T> schema) {
    return new JsonArray<>(JsonFormat.of(schema), JsonPointer.empty());
  }

  /**
   * A JSON Schema (draft 2020-12) of the record as it is written, with its constraints. Those that
   * JSON Schema cannot say, such as {@code @Past}, become descriptions.
   */
  public static String schemaOf(RecordSchema<?> schema) {
    return JsonTrees.print(SchemaExport.of(schema), true);
  }

  /**
   * The problems of a failed run, for the body of an HTTP response: {@code {"count": 2, "problems":
   * [...]}}.
   */
  public static String report(BadDataException failure) {
    return JsonTrees.print(ProblemReport.of(failure.problems(), failure.count()), false);
  }

  /** The same for the problems that {@code validate} or {@code onBadRow} gave. */
  public static String report(List<Problem> problems) {
    return JsonTrees.print(ProblemReport.of(problems, problems.size()), false);
  }
}
