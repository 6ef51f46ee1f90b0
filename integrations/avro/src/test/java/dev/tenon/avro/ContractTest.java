package dev.tenon.avro;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.testkit.ConnectorContract;
import dev.tenon.testkit.Store;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class ContractTest extends ConnectorContract {
  @TempDir Path folder;

  @Override
  protected Store emptyStore() {
    Path file = folder.resolve("rows.avro");
    return new Store() {
      @Override
      public <T> Sink<T> sink(RecordSchema<T> schema) {
        return Avro.of(schema).write(file);
      }

      @Override
      public <T> Rows<T> rows(RecordSchema<T> schema) {
        return Avro.of(schema).read(file);
      }
    };
  }
}
