package dev.tenon.mongodb;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.testkit.ConnectorContract;
import dev.tenon.testkit.Store;
import org.junit.jupiter.api.extension.RegisterExtension;

class ContractTest extends ConnectorContract {
  @RegisterExtension final Server server = Server.replicaSet();

  @Override
  protected Store emptyStore() {
    return new Store() {
      @Override
      public <T> Sink<T> sink(RecordSchema<T> schema) {
        return server.mongo().upsert(schema, "rows");
      }

      @Override
      public <T> Rows<T> rows(RecordSchema<T> schema) {
        return server.mongo().find(schema, "rows");
      }
    };
  }

  @Override
  protected boolean keepsOrder() {
    return false;
  }
}
