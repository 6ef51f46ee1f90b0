package dev.tenon.parquet.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.spi.Casts;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.channels.SeekableByteChannel;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file's rows as JSON, with all their columns, to show the bad ones. */
final class ParquetRecords implements Rereadable.Cursor {
  private static final JsonFactory JSON = new JsonFactory();

  private final SeekableByteChannel file;
  private final Footer footer;
  private final RejectsLayout layout;
  private final SchemaNode.Struct root;
  private final Iterator<Footer.RowGroup> groups;
  private @Nullable NestedColumns rows;
  private long line;
  private long end;

  ParquetRecords(SeekableByteChannel file, Footer footer, RejectsLayout layout) {
    this.file = file;
    this.footer = footer;
    this.layout = layout;
    root = SchemaNode.ofFile(footer);
    groups = footer.groups().iterator();
  }

  @Override
  public Rereadable.@Nullable Raw from(long position) throws IOException {
    while (rows == null || position >= end) {
      if (!groups.hasNext()) {
        return null;
      }
      Footer.RowGroup group = groups.next();
      line = group.firstLine();
      end = line + group.chunks().getRowCount();
      rows =
          position >= end
              ? null
              : new NestedColumns(
                  footer,
                  root,
                  root.type(),
                  new RowGroupChunks(file, group.chunks(), new PageBuffer()));
    }
    @Nullable Object[] values;
    do {
      values = rows.next();
    } while (line++ < position);
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JSON.createGenerator(text)) {
      write(root.type(), values, out);
    }
    return new Rereadable.Raw(line - 1, text.toString());
  }

  private static void write(ColumnType type, @Nullable Object value, JsonGenerator out)
      throws IOException {
    if (value == null || type instanceof ColumnType.Foreign) {
      out.writeNull();
    } else if (type instanceof ColumnType.Struct struct) {
      out.writeStartObject();
      for (int i = 0; i < struct.columns().size(); i++) {
        out.writeFieldName(struct.columns().get(i).name());
        write(struct.columns().get(i).type(), ((Object[]) value)[i], out);
      }
      out.writeEndObject();
    } else if (type instanceof ColumnType.ListOf list) {
      out.writeStartArray();
      for (Object element : (List<?>) value) {
        write(list.element().type(), element, out);
      }
      out.writeEndArray();
    } else if (type instanceof ColumnType.MapOf map) {
      writeMap(map, (List<?>) value, out);
    } else if (value instanceof Boolean
        || (value instanceof Number number && Double.isFinite(number.doubleValue()))) {
      out.writeRawValue(Casts.toText(value));
    } else {
      out.writeString(Casts.toText(value));
    }
  }

  private static void writeMap(ColumnType.MapOf map, List<?> entries, JsonGenerator out)
      throws IOException {
    if (map.key().type() instanceof ColumnType.Single) {
      out.writeStartObject();
      for (Object entry : entries) {
        Object key = ((Object[]) entry)[0];
        out.writeFieldName(key == null ? "" : Casts.toText(key));
        write(map.value().type(), ((Object[]) entry)[1], out);
      }
      out.writeEndObject();
      return;
    }
    out.writeStartArray();
    for (Object entry : entries) {
      out.writeStartArray();
      write(map.key().type(), ((Object[]) entry)[0], out);
      write(map.value().type(), ((Object[]) entry)[1], out);
      out.writeEndArray();
    }
    out.writeEndArray();
  }

  @Override
  public RejectsLayout layout() {
    return layout;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
