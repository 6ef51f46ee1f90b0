package dev.tenon.mongodb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Rows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LoneServerTest {
  @RegisterExtension final Server server = Server.lone();

  private final Rows<LoadTest.Order> orders = Rows.of(LoadTest.orders(3));

  @Test
  void aLoadIsRefused() {
    assertThatThrownBy(
            () -> orders.writeTo(server.mongo().insert(LoadTest_OrderSchema.INSTANCE, "orders")))
        .hasMessageContainingAll("a lone server has no transactions", "allowPartialLoads()");
    assertThat(server.database.listCollectionNames()).isEmpty();
  }

  @Test
  void unlessLessIsAccepted() {
    Mongo mongo = Mongo.on(server.database).allowPartialLoads();

    assertThat(orders.writeTo(mongo.upsert(LoadTest_OrderSchema.INSTANCE, "orders")).rowsInserted())
        .isEqualTo(3);
    assertThatThrownBy(() -> orders.writeTo(mongo.insert(LoadTest_OrderSchema.INSTANCE, "orders")))
        .hasMessageContainingAll("duplicate key", "the rows before it stay");
    assertThat(server.stored("orders")).hasSize(3);
  }
}
