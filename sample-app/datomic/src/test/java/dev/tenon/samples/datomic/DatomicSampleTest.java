package dev.tenon.samples.datomic;

import static org.assertj.core.api.Assertions.assertThat;

import datomic.Connection;
import datomic.Peer;
import java.nio.file.Path;
import java.util.Collection;
import org.junit.jupiter.api.Test;

class DatomicSampleTest {
  @Test
  void ordersReferToTheCustomerOfTheirTaxNumber() {
    Path input = Path.of("../data/revenue");
    Peer.createDatabase("datomic:mem://test");
    Connection connection = Peer.connect("datomic:mem://test");

    assertThat(DatomicSample.load(input, connection).rowsInserted()).isEqualTo(4);
    long basis = connection.db().basisT();
    assertThat(DatomicSample.load(input, connection).rowsUnchanged()).isEqualTo(4);
    assertThat(connection.db().basisT()).isEqualTo(basis);

    Collection<?> amounts =
        Peer.query(
            """
            [:find ?period ?amount
             :where [?c :customer/tax-id "00412275"] [?o :order/customer-id ?c] [?o :order/number "A-1"]
                    [?o :order/amounts ?a] [?a :amount/period ?period] [?a :amount/amount ?amount]]
            """,
            connection.db());
    assertThat(amounts)
        .map(Object::toString)
        .containsExactlyInAnyOrder(
            "[\"january\" 1200M]", "[\"february\" 980.5M]", "[\"march\" 1310M]");
  }
}
