package dev.tenon.lsp.build;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Finds each file's source set. A build tool is asked when a file of its project is first wanted.
 * Until it has answered, and where it may not run, the file is taken as one of a plain folder.
 */
public final class Builds implements AutoCloseable {
  private static final int SECONDS_TO_STOP = 5;

  private final Listener listener;
  private final List<Path> givenJars;
  private final List<Path> folders = new ArrayList<>();
  private final Map<Path, BuildReport> reports = new HashMap<>();
  private final Map<Path, String> waiting = new HashMap<>();
  private final Map<Path, CompletableFuture<Boolean>> trust = new HashMap<>();
  private final Map<Path, List<Build>> buildsAbove = new HashMap<>();
  private final ExecutorService runner = Executors.newSingleThreadExecutor();

  /** The server, as builds see it. */
  public interface Listener {
    /** Whether the user lets a tool run the build files of a workspace folder. */
    CompletableFuture<Boolean> trusts(Path folder, String tool);

    /** Runs something on the thread that uses the builds. */
    void execute(Runnable work);

    /** A build tool has answered with these source folders, and with what went wrong. */
    void answered(List<Path> roots, List<String> problems);
  }

  private record Build(BuildTool tool, Path folder, Path workspace) {}

  /** The jars are for the files that no build tool speaks for. */
  public Builds(List<Path> givenJars, Listener listener) {
    this.givenJars = givenJars;
    this.listener = listener;
  }

  public void addFolder(Path folder) {
    folders.add(folder);
    buildsAbove.clear();
  }

  public void removeFolder(Path folder) {
    folders.remove(folder);
    buildsAbove.clear();
  }

  /** Whether a change of this file may change a class path. */
  public static boolean isBuildFile(Path file) {
    return String.valueOf(file.getFileName())
        .matches("pom\\.xml|.*\\.gradle(\\.kts)?|gradle\\.properties|.*\\.versions\\.toml");
  }

  /** Asks again for the builds that a file belongs to. Their old answers hold meanwhile. */
  public void changed(Path buildFile) {
    buildsAbove.clear();
    buildsAbove(buildFile).stream()
        .filter(build -> reports.containsKey(build.folder) && !waiting.containsKey(build.folder))
        .forEach(this::ask);
  }

  /** The source set of a file, given the folder that its package starts in. */
  public SourceSet of(Path file, Path root) {
    String doubt = "";
    for (Build build : buildsAbove(file)) {
      BuildReport report = reports.get(build.folder);
      if (report == null) {
        if (!waiting.containsKey(build.folder)) {
          ask(build);
        }
        return plain(file, root, waiting.getOrDefault(build.folder, ""));
      }
      Optional<SourceSet> found = report.sets().stream().filter(set -> set.owns(file)).findFirst();
      if (found.isPresent()) {
        return found.get();
      }
      if (report.sets().isEmpty() && !report.problems().isEmpty()) {
        return plain(file, root, report.problems().get(0));
      }
      doubt =
          "this file is in none of the source folders of "
              + build.tool
              + "'s project in "
              + build.folder;
    }
    return plain(file, root, doubt);
  }

  private SourceSet plain(Path file, Path root, String doubt) {
    Stream<Path> inLib =
        workspaceOf(file).stream()
            .flatMap(folder -> Stream.ofNullable(folder.resolve("lib").toFile().listFiles()))
            .flatMap(Stream::of)
            .map(File::toPath)
            .filter(each -> each.toString().endsWith(".jar"))
            .sorted();
    return new SourceSet(
        List.of(root), null, Stream.concat(givenJars.stream(), inLib).toList(), List.of(), doubt);
  }

  private Optional<Path> workspaceOf(Path file) {
    return folders.stream().filter(file::startsWith).min(Comparator.comparing(Path::getNameCount));
  }

  /** The outermost first, as it may have the others as its modules. */
  private List<Build> buildsAbove(Path file) {
    Path workspace = workspaceOf(file).orElse(null);
    if (workspace == null) {
      return List.of();
    }
    return buildsAbove.computeIfAbsent(
        file.resolveSibling("."),
        unused ->
            Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .takeWhile(folder -> folder.startsWith(workspace))
                .sorted(Comparator.comparing(Path::getNameCount))
                .flatMap(
                    folder ->
                        Stream.of(BuildTool.values())
                            .filter(tool -> tool.buildsIn(folder))
                            .limit(1)
                            .map(tool -> new Build(tool, folder, workspace)))
                .toList());
  }

  private void ask(Build build) {
    CompletableFuture<Boolean> trusted =
        trust.computeIfAbsent(
            build.workspace, folder -> listener.trusts(folder, build.tool.toString()));
    String running = build.tool + " has not yet given the class path";
    waiting.put(
        build.folder,
        trusted.getNow(false)
            ? running
            : "the workspace is not trusted, so "
                + build.tool
                + " was not asked for the class path");
    var unused =
        trusted.thenAcceptAsync(
            mayRun -> {
              if (mayRun) {
                listener.execute(() -> waiting.put(build.folder, running));
                run(build);
              }
            },
            runner);
  }

  private void run(Build build) {
    try {
      BuildReport report = build.tool.ask(build.folder);
      listener.execute(
          () -> {
            waiting.remove(build.folder);
            reports.put(build.folder, report);
            listener.answered(
                report.sets().stream().flatMap(set -> set.roots().stream()).toList(),
                report.problems());
          });
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  /** Ends a build tool that is still running. */
  @Override
  public void close() {
    runner.shutdownNow();
    try {
      runner.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
