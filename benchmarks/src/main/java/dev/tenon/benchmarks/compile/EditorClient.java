package dev.tenon.benchmarks.compile;

import static java.util.Objects.requireNonNull;

import dev.tenon.lsp.source.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** Starts the language server as a process, and speaks to it as an editor does. */
final class EditorClient implements LanguageClient, AutoCloseable {
  private static final long MOST_MILLIS = 120_000;

  private final Process process;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final LanguageServer server;
  private final Map<Path, SourceText> open = new HashMap<>();
  private final Map<String, String> problems = new HashMap<>();
  private int version;

  EditorClient(Path folder) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    process =
        new ProcessBuilder(
                java, "-cp", System.getProperty("java.class.path"), EditorWorkload.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    var launcher =
        LSPLauncher.createClientLauncher(
            this, process.getInputStream(), process.getOutputStream(), threads, each -> each);
    var unusedListening = launcher.startListening();
    server = launcher.getRemoteProxy();
    InitializeParams params = new InitializeParams();
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "shop")));
    var unusedResult = answer(server.initialize(params));
  }

  private static <T> T answer(CompletableFuture<T> request) {
    return request.orTimeout(MOST_MILLIS, TimeUnit.MILLISECONDS).join();
  }

  void edit(Path file, String text) {
    String uri = file.toUri().toString();
    if (open.put(file, new SourceText(file, uri, text)) == null) {
      server
          .getTextDocumentService()
          .didOpen(
              new DidOpenTextDocumentParams(new TextDocumentItem(uri, "java", ++version, text)));
    } else {
      server
          .getTextDocumentService()
          .didChange(
              new DidChangeTextDocumentParams(
                  new VersionedTextDocumentIdentifier(uri, ++version),
                  List.of(new TextDocumentContentChangeEvent(text))));
    }
  }

  List<String> complete(Path file, int offset) {
    SourceText text = requireNonNull(open.get(file));
    CompletionParams params =
        new CompletionParams(new TextDocumentIdentifier(text.uri()), text.positionOf(offset));
    return answer(server.getTextDocumentService().completion(params)).getLeft().stream()
        .map(CompletionItem::getLabel)
        .toList();
  }

  /** Says how many files would change. */
  int rename(Path file, int offset, String name) {
    SourceText text = requireNonNull(open.get(file));
    RenameParams params =
        new RenameParams(new TextDocumentIdentifier(text.uri()), text.positionOf(offset), name);
    return answer(server.getTextDocumentService().rename(params)).getChanges().size();
  }

  synchronized void awaitProblems(Path file, Predicate<String> wanted) {
    long end = System.currentTimeMillis() + MOST_MILLIS;
    try {
      while (!wanted.test(problems.getOrDefault(file.toUri().toString(), ""))) {
        if (System.currentTimeMillis() > end) {
          throw new IllegalStateException("the server has sent only " + problems);
        }
        wait(MOST_MILLIS);
      }
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
    problems.put(
        params.getUri(),
        params.getDiagnostics().stream()
            .map(each -> each.getMessage().getLeft())
            .toList()
            .toString());
    notifyAll();
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
    return new CompletableFuture<>();
  }

  @Override
  public void showMessage(MessageParams params) {}

  @Override
  public void logMessage(MessageParams params) {}

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public void close() {
    process.destroy();
    threads.shutdownNow();
  }
}
