package dev.tenon.io.internal.connector;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.FieldType;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.UnfitValueException;
import dev.tenon.spi.Casts;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's documents as JSON, to show the bad ones. */
final class DocumentRecords implements Rereadable.Cursor {
  private static final JsonFactory JSON = new JsonFactory();

  private final DocumentReader reader;
  private final RejectsLayout layout;
  private long rowsRead;

  DocumentRecords(DocumentReader reader, RejectsLayout layout) {
    this.reader = reader;
    this.layout = layout;
  }

  @Override
  public Rereadable.@Nullable Raw from(long position) throws IOException {
    while (true) {
      Map<String, ?> document;
      rowsRead++;
      try {
        document = reader.next();
      } catch (UnfitValueException e) {
        document = Map.of("unreadable", e.problems().get(0).value());
      }
      if (document == null) {
        return null;
      } else if (reader.line(rowsRead) >= position) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
          write(document, out);
        }
        return new Rereadable.Raw(reader.line(rowsRead), text.toString());
      }
    }
  }

  private void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value == null) {
      out.writeNull();
    } else if (value instanceof Map<?, ?> document) {
      out.writeStartObject();
      for (Map.Entry<?, ?> entry : document.entrySet()) {
        String name = String.valueOf(entry.getKey());
        // As JSON Lines have it, unless a field has that name.
        boolean isTag = name.equals(DocumentReader.TYPE_KEY) && !document.containsKey("type");
        out.writeFieldName(isTag ? "type" : name);
        write(plain(entry.getValue()), out);
      }
      out.writeEndObject();
    } else if (value instanceof Collection<?> elements) {
      out.writeStartArray();
      for (Object element : elements) {
        write(plain(element), out);
      }
      out.writeEndArray();
    } else if (value instanceof Boolean
        || (value instanceof Number number && Double.isFinite(number.doubleValue()))) {
      out.writeRawValue(Casts.toText(value));
    } else {
      out.writeString(Casts.toText(value));
    }
  }

  private @Nullable Object plain(@Nullable Object stored) {
    try {
      return stored == null ? null : reader.plain(stored, FieldType.Scalar.STRING);
    } catch (UnfitValueException e) {
      return e.problems().get(0).value();
    }
  }

  @Override
  public RejectsLayout layout() {
    return layout;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
