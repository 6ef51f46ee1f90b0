package dev.tenon.lsp.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a build tool says of a project. Each line has a source set's name, a kind and a value,
 * parted by tabs. The kinds are "source", "jar", "processor", "problem", and "uses" for every
 * source set that it depends on, directly or not.
 */
record BuildReport(List<SourceSet> sets, List<String> problems) {

  static BuildReport failed(String problem) {
    return new BuildReport(List.of(), List.of(problem));
  }

  static BuildReport read(List<String> lines, Path folder) throws IOException {
    Facts facts = new Facts(folder, folder.toRealPath());
    for (String line : lines) {
      String[] cells = line.split("\t", 3);
      facts
          .values
          .computeIfAbsent(List.of(cells[0], cells[1]), unused -> new ArrayList<>())
          .add(cells[2]);
    }
    List<String> names = facts.values.keySet().stream().map(key -> key.get(0)).distinct().toList();
    return new BuildReport(
        names.stream().map(facts::sourceSet).toList(), facts.of(names, "problem").toList());
  }

  private static final class Facts {
    private final Map<List<String>, List<String>> values = new LinkedHashMap<>();
    private final Path folder;
    private final Path realFolder;

    Facts(Path folder, Path realFolder) {
      this.folder = folder;
      this.realFolder = realFolder;
    }

    Stream<String> of(List<String> sets, String kind) {
      return sets.stream()
          .flatMap(set -> values.getOrDefault(List.of(set, kind), List.of()).stream())
          .distinct();
    }

    /** The editor may reach the folder through a link, which the tool has followed. */
    List<Path> paths(List<String> sets, String kind) {
      return of(sets, kind)
          .map(name -> Path.of(name).normalize())
          .map(
              path ->
                  path.startsWith(realFolder) ? folder.resolve(realFolder.relativize(path)) : path)
          .toList();
    }

    /** What it uses is read as source, and so needs its own jars and processors. */
    SourceSet sourceSet(String name) {
      List<String> used = of(List.of(name), "uses").toList();
      List<String> all = Stream.concat(Stream.of(name), used.stream()).toList();
      return new SourceSet(
          paths(List.of(name), "source"),
          paths(used, "source"),
          paths(all, "jar"),
          paths(all, "processor"),
          of(all, "problem").findFirst().orElse(""));
    }
  }
}
