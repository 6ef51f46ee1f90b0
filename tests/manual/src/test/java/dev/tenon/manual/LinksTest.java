package dev.tenon.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A fact stands on one page and the others link to it, so a dead link loses the fact. */
class LinksTest {
  private static final Pattern LINK = Pattern.compile("]\\(([\\w./-]*)(?:#([\\w-]+))?\\)");

  @Test
  void everyLinkLeadsToAFileAndAHeading() throws IOException {
    List<String> dead = new ArrayList<>();
    for (Path page : Manual.pages()) {
      for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        String anchor = link.group(2);
        if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
          dead.add(page.getFileName() + " " + link.group().substring(1));
        }
      }
    }
    assertThat(dead).isEmpty();
  }

  @Test
  void theReadmeLinksToEveryPage() throws IOException {
    List<Path> linked =
        LINK.matcher(Files.readString(Manual.readme()))
            .results()
            .map(link -> Manual.readme().resolveSibling(link.group(1)))
            .toList();

    assertThat(Manual.pages()).filteredOn(page -> !page.equals(Manual.readme())).isSubsetOf(linked);
  }

  /** As GitHub makes them of headings. */
  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.matches("#+ .*"))
        .map(line -> line.replaceAll("[^\\w -]", "").strip().replace(' ', '-'))
        .map(anchor -> anchor.toLowerCase(Locale.ROOT))
        .toList();
  }
}
