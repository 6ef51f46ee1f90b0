package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonPointer;
import dev.tenon.Source;
import dev.tenon.internal.format.Located;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.internal.format.SharedLines;
import dev.tenon.io.internal.files.Input;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file whose rows are in an array at some place, or else stand one after another. */
record DocumentSplit<T>(
    JsonFormat<T> format, Input input, @Nullable JsonPointer at, SharedLines sharedLines)
    implements Source.Split<T>, Located, Rereadable {
  DocumentSplit(JsonFormat<T> format, Input input, @Nullable JsonPointer at) {
    this(format, input, at, new SharedLines());
  }

  @Override
  public String name() {
    return input.name();
  }

  @Override
  public String path() {
    return input.name();
  }

  @Override
  public Source.Reader<T> open() throws IOException {
    return reader(sharedLines);
  }

  private StreamReader<T> reader(SharedLines lines) throws IOException {
    return at == null
        ? new StreamReader<>(format, input, lines)
        : new ArrayReader<>(format, input, lines, at);
  }

  @Override
  public Rereadable.Cursor reread() throws IOException {
    SharedLines lines = new SharedLines();
    StreamReader<T> rows = reader(lines);
    return new Rereadable.Cursor() {
      @Override
      public @Nullable Raw from(long wanted) throws IOException {
        while (rows.nextRow()) {
          long position = lines.next(rows.json.currentTokenLocation().getLineNr());
          if (position >= wanted) {
            return new Raw(position, RawJson.read(rows.json));
          }
          rows.json.skipChildren();
        }
        return null;
      }

      @Override
      public RejectsLayout layout() {
        return format.rejectsOf(input);
      }

      @Override
      public void close() throws IOException {
        rows.close();
      }
    };
  }
}
