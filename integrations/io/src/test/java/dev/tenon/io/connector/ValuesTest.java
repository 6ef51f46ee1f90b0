package dev.tenon.io.connector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Problem;
import dev.tenon.annotations.Schema;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ValuesTest {
  enum Size {
    SMALL
  }

  @Schema
  record Chain(Size size, Optional<Chain> next) {}

  private static Chain chain(int length) {
    Chain chain = new Chain(Size.SMALL, Optional.empty());
    for (int i = 1; i < length; i++) {
      chain = new Chain(Size.SMALL, Optional.of(chain));
    }
    return chain;
  }

  private static Map<String, ?> document(Object chain) {
    List<?> values =
        Values.ofFields(
            ValuesTest_ChainSchema.INSTANCE, chain, (i, value) -> i == 0 ? value : document(value));
    return values.get(1) == null
        ? Map.of("size", values.get(0))
        : Map.of("size", values.get(0), "next", values.get(1));
  }

  @Test
  void theDeepestRowThatIsWrittenIsReadBackWithItsConstants() {
    Iterator<Map<String, ?>> stored = List.<Map<String, ?>>of(document(chain(201))).iterator();
    Part all = new Part("all", needed -> () -> stored.hasNext() ? stored.next() : null);

    assertThat(
            Connectors.rows(
                    ValuesTest_ChainSchema.INSTANCE,
                    () -> new Address("memory", "chains"),
                    () -> List.of(all))
                .toList())
        .containsExactly(chain(201));
  }

  @Test
  void aDeeperOneIsABadRow() {
    for (int length : List.of(202, 50_000)) {
      assertThatThrownBy(() -> document(chain(length)))
          .isInstanceOfSatisfying(
              UnfitValueException.class,
              e -> assertThat(e.problems()).map(Problem::code).containsExactly("too-deep"));
    }
  }
}
