package dev.tenon.studio;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.feature.Completions;
import dev.tenon.lsp.feature.Rename;
import dev.tenon.processor.model.StepKind;
import dev.tenon.studio.project.Components;
import dev.tenon.studio.project.Folder;
import dev.tenon.studio.project.Format;
import dev.tenon.studio.project.Inferred;
import dev.tenon.studio.project.MainClass;
import dev.tenon.studio.project.Project;
import dev.tenon.studio.project.Refusal;
import dev.tenon.studio.run.Previews;
import dev.tenon.studio.run.Programs;
import dev.tenon.studio.run.Request;
import dev.tenon.studio.run.Run;
import dev.tenon.studio.steps.StepEdits;
import dev.tenon.studio.steps.StepPath;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers the page's requests. The project has one thread, which never waits for a user's code. */
final class Api implements AutoCloseable {

  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final Folder folder;
  private final Project project;
  private final Inferred.Command infer;
  private final Previews previews;

  /** It may hold a password, so it is never written or sent back. */
  private volatile String database =
      Objects.requireNonNullElse(System.getenv(MainClass.DATABASE_VARIABLE), "");

  private volatile @Nullable Run run;

  private record Kind(String keyword, String title, String help, String usage) {}

  private record Poll(@Nullable View view, Run.@Nullable Status run, boolean hasDatabase) {}

  Api(Folder folder, Inferred.Command infer) throws IOException {
    this.folder = folder;
    this.infer = infer;
    project = onThread(() -> new Project(folder, thread));
    previews = new Previews(folder.root());
  }

  private <T> T onThread(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, thread).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof Refusal || e.getCause() instanceof Rename.Refusal
          ? new Refusal(String.valueOf(e.getCause().getMessage()))
          : e;
    }
  }

  Object answer(String action, Command command) throws IOException {
    return switch (action) {
      case "catalogue" -> catalogue();
      case "data-files" -> folder.dataFiles();
      case "poll" -> onThread(() -> poll(command));
      case "file" -> onThread(() -> new Texts(project).of(command.file));
      case "complete-text" ->
          onThread(() -> new Texts(project).complete(command.file, command.position));
      case "complete-step" -> onThread(() -> completeStep(command));
      case "preview" ->
          previews.of(onThread(() -> programs(command).preview(command.box, database)));
      case "database" -> {
        database = command.text.strip();
        yield true;
      }
      case "run" -> start(command);
      case "cancel" -> {
        Stream.ofNullable(run).forEach(Run::cancel);
        yield true;
      }
      default -> onThread(() -> Editing.of(project, infer, action, command));
    };
  }

  private static Map<String, Object> catalogue() {
    Map<String, List<Format.OptionKind>> formats = new LinkedHashMap<>();
    Stream.of(Format.values()).forEach(format -> formats.put(format.id(), format.options()));
    return Map.of(
        "steps",
        Stream.of(StepKind.values())
            .map(kind -> new Kind(kind.keyword(), kind.title(), kind.help(), kind.usage()))
            .toList(),
        "formats",
        formats,
        "types",
        Components.TYPES,
        "largestUpload",
        Folder.LARGEST_UPLOAD);
  }

  private Poll poll(Command command) {
    project.reload();
    Run last = run;
    return new Poll(
        command.version == project.version() ? null : View.of(project, command.method),
        last == null ? null : last.status(),
        !database.isEmpty());
  }

  /** Its offsets count from the step's start. */
  private Completions.Offer completeStep(Command command) {
    StepsMethod method = project.method(command.method);
    List<String> around =
        new StepEdits(method).around(StepPath.of(command.box), command.text, command.textAfter);
    int at = around.get(0).length();
    int step = at - command.text.length();
    Completions.Offer offer = Completions.offerAt(method, around.get(0) + around.get(1), at);
    return new Completions.Offer(
        offer.start() - step,
        offer.end() - step,
        offer.isQuoted(),
        offer.hasBrackets(),
        offer.candidates());
  }

  private Programs programs(Command command) {
    return new Programs(project, command.method);
  }

  private synchronized Run.Status start(Command command) throws IOException {
    Run last = run;
    if (last != null && last.status().isRunning()) {
      throw new Refusal("A run is under way. Cancel it first.");
    }
    Request request =
        onThread(
            () -> {
              // The result's record may be derived from steps that have changed.
              project
                  .workspace()
                  .compile(
                      List.of(project.entry(command.method).file()), Workspace.Currency.STEPS_TOO);
              return programs(command).run(database);
            });
    Run started =
        new Run(onThread(() -> project.fingerprintOf(command.method)), request, folder.root());
    run = started;
    return started.status();
  }

  String runPage() {
    Run last = run;
    return last == null ? "" : last.page();
  }

  @Override
  public void close() {
    Stream.ofNullable(run).forEach(Run::cancel);
    previews.close();
    project.close();
    thread.shutdownNow();
  }
}
