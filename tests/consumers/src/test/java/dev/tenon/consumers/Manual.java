package dev.tenon.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The lines that the manual tells a user to copy. */
final class Manual {
  private static final Pattern FENCED = Pattern.compile("(?ms)^```(\\w+)\\R(.*?)^```");

  private Manual() {}

  static String mavenLines() throws IOException {
    return block("README.md", "xml", "annotationProcessorPaths");
  }

  static String gradleLines() throws IOException {
    return block("docs/builds.md", "groovy", "annotationProcessor");
  }

  static String bomLines() throws IOException {
    return block("docs/builds.md", "xml", "tenon-bom");
  }

  private static String block(String page, String language, String word) throws IOException {
    List<String> blocks =
        FENCED
            .matcher(Files.readString(Path.of("../..", page)))
            .results()
            .filter(block -> block.group(1).equals(language) && block.group(2).contains(word))
            .map(block -> block.group(2))
            .toList();
    assertThat(blocks).as("%s blocks with %s in %s", language, word, page).hasSize(1);
    return blocks.get(0);
  }
}
