package dev.tenon.io;

import com.fasterxml.jackson.core.JsonPointer;
import dev.tenon.RecordSchema;
import dev.tenon.io.internal.json.JsonFormat;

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

  /** The format with one array of objects. */
  public static <T> JsonArray<T> array(RecordSchema<T> schema) {
    return new JsonArray<>(JsonFormat.of(schema), JsonPointer.empty());
  }
}
