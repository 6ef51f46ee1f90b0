package dev.tenon.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the pages of the manual, and their fenced blocks. */
public final class Manual {
  private static final Path ROOT = Path.of("../..");
  private static final Pattern FENCE = Pattern.compile(" *(`{3,}|~{3,}) *([^\\s`]*)[^`]*");

  private Manual() {}

  public static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
      Stream<Path> docs = files.filter(file -> file.toString().endsWith(".md")).sorted();
      return Stream.concat(Stream.of(readme()), docs).toList();
    }
  }

  public static Path readme() {
    return ROOT.resolve("README.md");
  }

  public static Path page(String name) {
    return ROOT.resolve("docs").resolve(name);
  }

  public static List<Block> blocks(Path page, String language) throws IOException {
    return blocks(page).stream().filter(block -> block.language().equals(language)).toList();
  }

  public static List<Block> blocks(Path page) throws IOException {
    List<String> lines = Files.readAllLines(page);
    List<Block> blocks = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      Matcher fence = FENCE.matcher(lines.get(at));
      if (fence.matches()) {
        int line = at + 2;
        StringBuilder text = new StringBuilder();
        for (at++; at < lines.size() && !lines.get(at).strip().equals(fence.group(1)); at++) {
          text.append(lines.get(at)).append('\n');
        }
        if (at == lines.size()) {
          throw new IllegalArgumentException(page + ":" + line + " is in a block that never ends");
        }
        blocks.add(new Block(page, line, fence.group(2).toLowerCase(Locale.ROOT), text.toString()));
      }
    }
    return blocks;
  }
}
