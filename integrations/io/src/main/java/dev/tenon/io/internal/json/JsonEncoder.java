package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonPointer;
import dev.tenon.io.internal.files.RowEncoder;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes rows one to a line, with the text that a format puts around and between them. */
final class JsonEncoder<T> implements RowEncoder<T> {
  private final JsonGenerator out;
  private final ObjectWriter<?> writer;
  private final @Nullable String closing;
  private boolean empty = true;

  private JsonEncoder(JsonFormat<T> format, JsonGenerator out, @Nullable String closing) {
    this.out = out;
    this.closing = closing;
    writer = new ValueWriters(out, format.tags()).ofRecord(format.schema());
  }

  static <T> RowEncoder<T> ofLines(JsonFormat<T> format, JsonGenerator out) {
    return new JsonEncoder<>(format, out, null);
  }

  /** An array, inside an object for each step of the pointer. */
  static <T> RowEncoder<T> ofArray(JsonFormat<T> format, JsonGenerator out, JsonPointer at)
      throws IOException {
    StringBuilder closing = new StringBuilder("]");
    for (JsonPointer rest = at; !rest.matches(); rest = rest.tail()) {
      out.writeRaw("{" + Jackson.quoted(rest.getMatchingProperty()) + ":");
      closing.append('}');
    }
    out.writeRaw('[');
    return new JsonEncoder<>(format, out, closing + "\n");
  }

  @Override
  public void write(T row) throws IOException {
    if (closing == null) {
      writer.write(row);
      out.writeRaw('\n');
    } else {
      out.writeRaw(empty ? "\n" : ",\n");
      writer.write(row);
      empty = false;
    }
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void finish() throws IOException {
    if (closing != null) {
      out.writeRaw(empty ? closing : "\n" + closing);
    }
    out.close();
  }
}
