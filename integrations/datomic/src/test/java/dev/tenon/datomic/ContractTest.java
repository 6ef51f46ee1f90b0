package dev.tenon.datomic;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.testkit.ConnectorContract;
import dev.tenon.testkit.Store;
import org.junit.jupiter.api.extension.RegisterExtension;

class ContractTest extends ConnectorContract {
  @RegisterExtension final InMemory db = new InMemory();

  @Override
  protected Store emptyStore() {
    return new Store() {
      @Override
      public <T> Sink<T> sink(RecordSchema<T> schema) {
        db.datomic.createAttributes(schema, "row");
        return db.datomic.upsert(schema, "row");
      }

      @Override
      public <T> Rows<T> rows(RecordSchema<T> schema) {
        return db.datomic.entities(schema, "row");
      }
    };
  }

  @Override
  protected boolean keepsOrder() {
    return false;
  }
}
