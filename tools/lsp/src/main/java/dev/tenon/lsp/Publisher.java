package dev.tenon.lsp;

import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.compile.Workspace.Currency;
import dev.tenon.lsp.feature.Problem;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.Sources;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * Sends diagnostics. An edit is checked at once, with the open files that it touches. After a pause
 * the compiler runs on all that has changed, which shows what one method's steps do to others.
 */
final class Publisher {
  private static final int PAUSE_MILLIS = 300;

  private final Workspace workspace;
  private final Sources sources;
  private final Worker worker;
  private final LanguageClient client;
  private final boolean refreshesTokens;

  private final Map<Path, Integer> versions = new HashMap<>();
  private final Map<Path, PublishDiagnosticsParams> sent = new HashMap<>();

  /** Each is owed an answer, even if that is the same as the last. */
  private final Set<Path> edited = new LinkedHashSet<>();

  private final Set<Path> changed = new HashSet<>();
  private final Set<Path> saved = new HashSet<>();
  private boolean mayHaveNewFiles;

  Publisher(Workspace workspace, Worker worker, LanguageClient client, boolean refreshesTokens) {
    this.workspace = workspace;
    this.sources = workspace.sources();
    this.worker = worker;
    this.client = client;
    this.refreshesTokens = refreshesTokens;
  }

  void edited(Path path, int version) {
    mayHaveNewFiles |= versions.put(path, version) == null;
    edited.add(path);
    changed(path);
  }

  void closed(Path path) {
    versions.remove(path);
    changed(path);
  }

  /** Closed descriptors that use the file are checked too. */
  void saved(Path path) {
    saved.add(path);
    mayHaveNewFiles = true;
    changed(path);
  }

  private void changed(Path path) {
    changed.add(path);
    worker.later("at once", 0, this::checkAtOnce);
    worker.later("after a pause", PAUSE_MILLIS, this::checkAfterPause);
  }

  void checkAll() {
    worker.later("after a pause", 0, this::checkAfterPause);
  }

  private void checkAtOnce() {
    publish(filesAt(edited.stream()), Currency.DECLARATIONS);
    publish(
        filesAt(versions.keySet().stream()).stream()
            .filter(SourceFile::usesTenon)
            .filter(
                file ->
                    workspace.closureOf(file).stream()
                        .anyMatch(used -> used != file && changed.contains(used.path())))
            .toList(),
        Currency.DECLARATIONS);
    changed.clear();
  }

  private void checkAfterPause() {
    // Not every editor watches the disk.
    if (mayHaveNewFiles) {
      sources.refresh();
      mayHaveNewFiles = false;
    }
    filesAt(versions.keySet().stream()).stream()
        .filter(SourceFile::usesTenon)
        .flatMap(file -> workspace.closureOf(file).stream())
        .map(SourceFile::path)
        .distinct()
        .toList()
        .forEach(sources::refresh);
    for (Path gone : sent.keySet().stream().filter(path -> sources.get(path) == null).toList()) {
      client.publishDiagnostics(
          new PublishDiagnosticsParams(sent.remove(gone).getUri(), List.of()));
    }
    publish(
        filesAt(Stream.concat(versions.keySet().stream(), sent.keySet().stream())),
        Currency.STEPS_TOO);
    if (!saved.isEmpty()) {
      publish(workspace.dependentsOf(saved), Currency.STEPS_TOO);
      saved.clear();
    }
  }

  private List<SourceFile> filesAt(Stream<Path> paths) {
    return paths.distinct().flatMap(path -> Stream.ofNullable(sources.get(path))).toList();
  }

  private void publish(List<SourceFile> files, Currency currency) {
    workspace.compile(files.stream().filter(SourceFile::usesTenon).toList(), currency);
    boolean differsUnasked = false;
    for (SourceFile file : files) {
      worker.checkpoint();
      List<Diagnostic> found = Problem.diagnosticsOf(workspace, file);
      boolean differs = !found.equals(diagnosticsOf(sent.get(file.path())));
      boolean isOwed = edited.remove(file.path());
      if (differs || isOwed) {
        send(file, found);
      }
      differsUnasked |= differs && !isOwed;
    }
    if (differsUnasked && refreshesTokens) {
      var unused = client.refreshSemanticTokens();
    }
  }

  private static List<Diagnostic> diagnosticsOf(@Nullable PublishDiagnosticsParams message) {
    return message == null ? List.of() : message.getDiagnostics();
  }

  private void send(SourceFile file, List<Diagnostic> found) {
    PublishDiagnosticsParams message =
        new PublishDiagnosticsParams(file.source().uri(), found, versions.get(file.path()));
    sent.compute(file.path(), (unused, before) -> found.isEmpty() ? null : message);
    client.publishDiagnostics(message);
  }
}
