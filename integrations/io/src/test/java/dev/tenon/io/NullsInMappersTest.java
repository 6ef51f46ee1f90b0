package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.annotations.Transforms;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A mapper that fails on one null names all of them. */
class NullsInMappersTest {
  record Shelf(String name, Map<String, Integer> counts) {}

  record Link(String name, Optional<Link> next) {}

  record Named(String name) {}

  @Transforms
  interface Names {
    Named ofShelf(Shelf shelf);

    Named ofLink(Link link);
  }

  private static final Names NAMES = new NullsInMappersTest_NamesImpl();

  private static List<String> problemsOf(Runnable mapping) {
    return catchThrowableOfType(BadDataException.class, mapping::run).problems().stream()
        .map(Problem::toString)
        .toList();
  }

  @Test
  void aNullArgumentIsNamed() {
    assertThat(problemsOf(() -> NAMES.ofShelf(null)))
        .containsExactly("[missing-value] shelf: is required, but is null");
    assertThat(problemsOf(() -> NAMES.ofLink(null)))
        .containsExactly("[missing-value] link: is required, but is null");
  }

  @Test
  void aNullKeyIsToldFromANullValue() {
    assertThat(problemsOf(() -> NAMES.ofShelf(new Shelf(null, Collections.singletonMap(null, 1)))))
        .containsExactly(
            "[missing-value] name: is required, but is null",
            "[missing-value] counts[null]: is required, but is null; it is the key that is null");
  }

  @Test
  void aRecordThatIsTooDeepToCheckStillGivesItsFirstFault() {
    Link chain = new Link("last", Optional.empty());
    for (int i = 0; i < 1_000_000; i++) {
      chain = new Link("link", Optional.of(chain));
    }
    Link head = new Link(null, Optional.of(chain));

    assertThat(problemsOf(() -> NAMES.ofLink(head)))
        .singleElement()
        .asString()
        .startsWith("[missing-value]");
  }
}
