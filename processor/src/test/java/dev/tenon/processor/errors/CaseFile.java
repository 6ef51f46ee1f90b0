package dev.tenon.processor.errors;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file of cases, each of this form, where the last two parts may be left out.
 *
 * <pre>
 * === title
 * source
 * --- says
 * messages
 * --- mended
 * source
 * </pre>
 */
record CaseFile(Path path, List<Case> cases) {
  static final Path FOLDER = Path.of("src/test/resources/errors");

  private static final String SAYS = "\n--- says\n";
  private static final String MENDED = "\n--- mended\n";
  private static final Pattern CASE =
      Pattern.compile("(?s)([^\n]+)\n(.*?)(?:" + SAYS + "(.*?))?(?:" + MENDED + "(.*))?");

  static List<CaseFile> all() throws IOException {
    List<CaseFile> files = new ArrayList<>();
    try (Stream<Path> paths = Files.list(FOLDER)) {
      for (Path path : paths.filter(each -> each.toString().endsWith(".txt")).sorted().toList()) {
        String text = Files.readString(path).replace("\r\n", "\n");
        files.add(
            new CaseFile(
                path, Stream.of(text.split("(?m)^=== ")).skip(1).map(CaseFile::parse).toList()));
      }
    }
    return files;
  }

  private static Case parse(String text) {
    Matcher parts = CASE.matcher(text.stripTrailing());
    if (!parts.matches()) {
      throw new IllegalArgumentException("a case needs a title and a source: " + text);
    }
    return new Case(
        parts.group(1), parts.group(2), orEmpty(parts.group(3)), orEmpty(parts.group(4)));
  }

  private static String orEmpty(String part) {
    return part == null ? "" : part;
  }

  void write() throws IOException {
    Files.writeString(path, cases.stream().map(CaseFile::print).collect(Collectors.joining("\n")));
  }

  private static String print(Case each) {
    return "=== "
        + each.title()
        + "\n"
        + each.source()
        + (each.says().isEmpty() ? "" : SAYS + each.says())
        + (each.mended().isEmpty() ? "" : MENDED + each.mended())
        + "\n";
  }
}
