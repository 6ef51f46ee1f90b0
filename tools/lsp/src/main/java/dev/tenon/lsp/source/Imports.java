package dev.tenon.lsp.source;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Adds imports to a file. */
public final class Imports {
  private static final Pattern HEAD = Pattern.compile("(?m)^\\s*(import|package)\\s[^;]*;");

  private Imports() {}

  /** The edit for those of some classes that a file does not import yet, if there are any. */
  public static List<Edit> add(SourceText file, List<String> classes) {
    List<String> present = JavaParser.parse(file).imports();
    String lines =
        classes.stream()
            .filter(
                name ->
                    !present.contains(name) && !present.contains(name.replaceFirst("[^.]+$", "*")))
            .map(name -> "import " + name + ";")
            .collect(Collectors.joining(file.lineEnd()));
    int end = HEAD.matcher(file.text()).results().mapToInt(MatchResult::end).max().orElse(0);
    return lines.isEmpty()
        ? List.of()
        : List.of(
            new Edit(
                new Place(file, end, end),
                end == 0 ? lines + file.lineEnd() : file.lineEnd() + lines));
  }
}
