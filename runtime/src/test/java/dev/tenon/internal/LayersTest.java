package dev.tenon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The runtime's packages depend one way, but for the few public types that hand over to the engine.
 */
class LayersTest {

  private static final Path ROOT = Path.of("src/main/java/dev/tenon");

  /** Also a name in full, which needs no import. */
  private static final Pattern USED = Pattern.compile("dev\\.tenon((?:\\.[a-z]+)*)\\.[A-Z]");

  /** From the bottom up. The empty name is that of {@code dev.tenon} itself. */
  private static final List<String> LAYERS =
      List.of(
          "",
          "internal",
          "internal.text",
          "spi",
          "spi.mapping",
          "spi.function",
          "internal.codec",
          "internal.format",
          "internal.cluster",
          "internal.disk",
          "spi.fold",
          "internal.spill",
          "internal.report",
          "internal.plan",
          "internal.flow",
          "internal.source",
          "internal.stage",
          "internal.sink",
          "internal.run");

  /** Each type that hands over, and the one package that it may use for that. */
  private static final Map<String, String> HANDOVERS =
      Map.of(
          "LocalEngine",
          "internal.run",
          "Problem",
          "internal",
          "Progress",
          "internal.report",
          "Rows",
          "internal.plan",
          "Sink",
          "internal.sink",
          "Writes",
          "internal.plan",
          "spi.GeneratedOutline",
          "internal.report",
          "spi.Plan",
          "internal.plan",
          "spi.TableSplit",
          "internal.format",
          "spi.fold.DirectGroupsAccess",
          "internal.spill");

  /** Their released signatures name a fold's state. */
  private static final Set<String> NAMING_GROUPS = Set.of("spi.Plan", "spi.Task");

  @Test
  void onlyTheseTypesUseAPackageAboveTheirOwn() throws IOException {
    Map<String, String> found = new HashMap<>();
    try (Stream<Path> all = Files.walk(ROOT)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        String type = dotted(file).replaceFirst("\\.java$", "");
        assertThat(LAYERS).contains(dotted(file.getParent()));
        List<String> above =
            usedAbove(file)
                .filter(name -> !(NAMING_GROUPS.contains(type) && name.equals("spi.fold")))
                .toList();
        if (!above.isEmpty() && !type.endsWith("package-info")) {
          found.put(type, String.join(" and ", above));
        }
      }
    }

    assertThat(found).containsExactlyInAnyOrderEntriesOf(HANDOVERS);
  }

  private static String dotted(Path path) {
    return ROOT.relativize(path).toString().replace(File.separatorChar, '.');
  }

  private static Stream<String> usedAbove(Path file) throws IOException {
    int own = LAYERS.indexOf(dotted(file.getParent()));
    return USED.matcher(Files.readString(file))
        .results()
        .map(use -> use.group(1).replaceFirst("^\\.", ""))
        .filter(name -> LAYERS.indexOf(name) > own)
        .distinct();
  }
}
