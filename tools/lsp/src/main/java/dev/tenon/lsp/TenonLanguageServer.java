package dev.tenon.lsp;

import static java.util.Objects.requireNonNull;

import dev.tenon.lsp.feature.Highlighting;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/**
 * The server behind {@code tenon lsp}. Its classes are for Tenon's own tools, and no public API.
 */
public final class TenonLanguageServer implements LanguageServer {
  private final Worker worker = new Worker();
  private final Documents documents = new Documents(worker, this::session);
  private final WorkspaceChanges changes = new WorkspaceChanges(worker, this::session);
  private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
  private volatile @Nullable LanguageClient client;
  private volatile @Nullable Session session;
  private volatile boolean isShutDown;

  private TenonLanguageServer() {}

  /** Serves one editor until it says so or its stream ends, and gives the process's exit code. */
  public static int serve(InputStream in, OutputStream out) {
    TenonLanguageServer server = new TenonLanguageServer();
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      Launcher<LanguageClient> launcher =
          LSPLauncher.createServerLauncher(server, in, out, threads, consumer -> consumer);
      server.client = launcher.getRemoteProxy();
      var listening = launcher.startListening();
      var unused =
          threads.submit(
              () -> {
                try {
                  return listening.get();
                } finally {
                  server.exit();
                }
              });
      return server.exitCode.join();
    } finally {
      server.worker.close();
      Stream.ofNullable(server.session).forEach(Session::close);
      threads.shutdownNow();
    }
  }

  private Session session() {
    return requireNonNull(session, "the editor has not sent `initialize`");
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    session = new Session(Settings.of(params), requireNonNull(client), worker);
    worker.execute(() -> session().settings.folders().forEach(session()::addFolder));
    String version = TenonLanguageServer.class.getPackage().getImplementationVersion();
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo("tenon", version)));
  }

  private static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(true);
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);

    ServerCapabilities can = new ServerCapabilities();
    can.setTextDocumentSync(sync);
    can.setWorkspace(new WorkspaceServerCapabilities(folders));
    can.setCompletionProvider(new CompletionOptions(false, List.of(".", "$", "\"", "'")));
    can.setHoverProvider(true);
    can.setDefinitionProvider(true);
    can.setReferencesProvider(true);
    can.setRenameProvider(new RenameOptions(true));
    can.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
    can.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(Highlighting.legend(), true));
    return can;
  }

  @Override
  public void initialized(InitializedParams params) {
    if (session().settings.watchesFiles()) {
      List<FileSystemWatcher> watchers =
          Stream.of("**/*.java", "**/pom.xml", "**/*.{gradle,gradle.kts,versions.toml}")
              .map(pattern -> new FileSystemWatcher(Either.forLeft(pattern)))
              .toList();
      Registration files =
          new Registration(
              "files",
              "workspace/didChangeWatchedFiles",
              new DidChangeWatchedFilesRegistrationOptions(watchers));
      var unused = session().client.registerCapability(new RegistrationParams(List.of(files)));
    }
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return changes;
  }

  /** The editor's own trace has every message. */
  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public CompletableFuture<Object> shutdown() {
    isShutDown = true;
    return worker.answer(() -> null);
  }

  @Override
  public void exit() {
    exitCode.complete(isShutDown ? 0 : 1);
  }
}
