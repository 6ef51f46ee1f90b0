package dev.tenon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final Path INTERNAL = Path.of("src/main/java/dev/tenon/internal");
  private static final Pattern USED =
      Pattern.compile("import dev\\.tenon\\.internal\\.([a-z]+)\\.");

  /** The empty name is that of {@code internal} itself. */
  private static final List<String> LAYERS =
      List.of(
          "", "codec", "format", "cluster", "spill", "report", "plan", "flow", "source", "stage",
          "sink", "run");

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() throws IOException {
    try (Stream<Path> all = Files.walk(INTERNAL)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        String own = INTERNAL.relativize(file.getParent()).toString();
        assertThat(LAYERS).contains(own);
        assertThat(USED.matcher(Files.readString(file)).results().map(found -> found.group(1)))
            .as(file.toString())
            .isSubsetOf(LAYERS.subList(0, LAYERS.indexOf(own) + 1));
      }
    }
  }
}
