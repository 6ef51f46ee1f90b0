package dev.tenon.testkit;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.Json;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class JsonLinesTest extends ConnectorContract {
  @TempDir Path folder;

  @Override
  protected Store emptyStore() {
    Path file = folder.resolve("rows.jsonl");
    return new Store() {
      @Override
      public <T> Sink<T> sink(RecordSchema<T> schema) {
        return Json.lines(schema).write(file);
      }

      @Override
      public <T> Rows<T> rows(RecordSchema<T> schema) {
        return Json.lines(schema).read(file);
      }
    };
  }
}
