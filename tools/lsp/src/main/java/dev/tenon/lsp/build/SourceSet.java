package dev.tenon.lsp.build;

import dev.tenon.Rows;
import dev.tenon.annotations.Steps;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sources that are compiled together, such as one module's tests.
 *
 * @param roots the folders of its own sources
 * @param others those of the sources that it depends on, or null for all in the workspace
 * @param processorPath where its annotation processors are; empty if none may run
 * @param doubt why its class path may be incomplete, or the empty string
 */
public record SourceSet(
    List<Path> roots,
    @Nullable List<Path> others,
    List<Path> classPath,
    List<Path> processorPath,
    String doubt) {

  private static final List<Path> TENON =
      Stream.of(Steps.class, Rows.class, Nullable.class).map(SourceSet::jarOf).distinct().toList();

  /** The server's own copy of Tenon comes last, for a project that has none yet. */
  public SourceSet {
    classPath = Stream.concat(classPath.stream(), TENON.stream()).distinct().toList();
  }

  private static Path jarOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  public boolean owns(Path file) {
    return roots.stream().anyMatch(file::startsWith);
  }

  public boolean sees(Path file) {
    return others == null || owns(file) || others.stream().anyMatch(file::startsWith);
  }

  /** Of two files that declare one class, the nearer counts. */
  public int nearness(Path file) {
    return roots.stream()
        .mapToInt(
            root ->
                (int)
                    IntStream.range(0, Math.min(root.getNameCount(), file.getNameCount()))
                        .takeWhile(i -> root.getName(i).equals(file.getName(i)))
                        .count())
        .max()
        .orElse(0);
  }
}
