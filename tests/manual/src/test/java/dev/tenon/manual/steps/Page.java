package dev.tenon.manual.steps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Finds the examples on a page. A fenced {@code example} block that states an outcome is one. Any
 * other sets the scene for the tables below it, where each row is an example.
 */
final class Page {
  private static final int LABEL_WIDTH = 7;
  private static final String PLACEHOLDER = "EXAMPLE";
  private static final Pattern CELL_BORDER = Pattern.compile("(?<!\\\\)\\|");

  private final String name;
  private final List<String> lines;
  private final List<Example> examples = new ArrayList<>();
  private Map<String, String> scene = Map.of();
  private int at;

  private Page(Path file) throws IOException {
    this.name = file.getFileName().toString();
    this.lines = Files.readAllLines(file);
  }

  static List<Example> examples(Path file) throws IOException {
    Page page = new Page(file);
    for (; page.at < page.lines.size(); page.at++) {
      String line = page.lines.get(page.at);
      if (line.equals("```example")) {
        page.block();
      } else if (line.startsWith("|")) {
        page.table();
      }
    }
    return page.examples;
  }

  private void block() {
    String place = place();
    Map<String, String> parts = new LinkedHashMap<>();
    String label = "";
    for (at++; !lines.get(at).equals("```"); at++) {
      String line = lines.get(at);
      label = line.startsWith(" ") ? label : line.substring(0, LABEL_WIDTH).strip();
      parts.merge(label, line.substring(LABEL_WIDTH), (above, next) -> above + "\n" + next);
    }
    Example example = new Example(place, parts, null);
    if (!example.promised().isEmpty()) {
      examples.add(example);
    } else if (parts.getOrDefault("steps", PLACEHOLDER).contains(PLACEHOLDER)) {
      scene = parts;
    } else {
      throw new IllegalArgumentException(place + " states no outcome");
    }
  }

  /** A table with no column "Gives" promises only that its examples run without a problem. */
  private void table() {
    List<String> headings = cells();
    int code = Math.max(headings.indexOf("Example"), headings.indexOf("Tenon"));
    int gives = headings.indexOf("Gives");
    for (at += 2; at < lines.size() && lines.get(at).startsWith("|"); at++) {
      if (code >= 0) {
        List<String> cells = cells();
        Map<String, String> parts = new LinkedHashMap<>(scene);
        String template = scene.getOrDefault("steps", PLACEHOLDER);
        parts.put("steps", template.replace(PLACEHOLDER, cells.get(code)));
        examples.add(new Example(place(), parts, gives < 0 ? "" : cells.get(gives)));
      }
    }
  }

  private List<String> cells() {
    return CELL_BORDER
        .splitAsStream(lines.get(at))
        .map(cell -> cell.replace("\\|", "|").replace("`", "").strip())
        .toList();
  }

  private String place() {
    return name + ":" + (at + 1);
  }
}
