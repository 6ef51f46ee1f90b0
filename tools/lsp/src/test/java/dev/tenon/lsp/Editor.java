package dev.tenon.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.lsp.source.SourceText;
import dev.tenon.processor.TenonProcessor;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/**
 * An editor on a folder, which speaks to the server through streams. In its texts, ¦ is the cursor.
 */
final class Editor implements LanguageClient, AutoCloseable {
  private static final int SECONDS_TO_WAIT = Integer.getInteger("tenon.secondsToWait", 180);

  final Path folder;
  final List<String> messages = new CopyOnWriteArrayList<>();
  final List<String> log = new CopyOnWriteArrayList<>();
  final BlockingQueue<CompletableFuture<MessageActionItem>> questions = new LinkedBlockingQueue<>();
  final CompletableFuture<Integer> exitCode;
  final OutputStream toServer;
  final LanguageServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, PublishDiagnosticsParams> published = new ConcurrentHashMap<>();
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, Integer> versions = new HashMap<>();
  private String current;
  private int cursor;

  Editor(Path folder) {
    this(folder, Map.of(), new ClientCapabilities());
  }

  Editor(Path folder, Map<String, Object> options, ClientCapabilities can) {
    this.folder = folder;
    try {
      Pipe requests = Pipe.open();
      Pipe answers = Pipe.open();
      exitCode =
          CompletableFuture.supplyAsync(
              () ->
                  TenonLanguageServer.serve(
                      Channels.newInputStream(requests.source()),
                      Channels.newOutputStream(answers.sink())),
              threads);
      toServer = Channels.newOutputStream(requests.sink());
      var launcher =
          LSPLauncher.createClientLauncher(
              this, Channels.newInputStream(answers.source()), toServer, threads, each -> each);
      var unused = launcher.startListening();
      server = launcher.getRemoteProxy();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    InitializeParams params = new InitializeParams();
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "test")));
    params.setInitializationOptions(options);
    params.setCapabilities(can);
    answer(server.initialize(params));
    server.initialized(new InitializedParams());
  }

  static void write(Path folder, String name, String text) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), text.replace("¦", ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static <T> T answer(CompletableFuture<T> request) {
    return request.orTimeout(SECONDS_TO_WAIT, SECONDS).join();
  }

  TextDocumentService documents() {
    return server.getTextDocumentService();
  }

  String uri(String name) {
    return folder.resolve(name).toUri().toString();
  }

  String nameOf(String uri) {
    return folder.relativize(Path.of(URI.create(uri))).toString().replace('\\', '/');
  }

  String text(String name) {
    try {
      return texts.containsKey(name) ? texts.get(name) : Files.readString(folder.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private SourceText source(String name) {
    return new SourceText(folder.resolve(name), uri(name), text(name));
  }

  /** Gives a file an unsaved text. Only the part that differs is sent. */
  Editor type(String name, String marked) {
    String text = marked.replace("¦", "");
    int version = versions.merge(name, 1, Integer::sum);
    if (texts.containsKey(name)) {
      SourceText old = source(name);
      int same = Math.max(0, Arrays.mismatch(old.text().toCharArray(), text.toCharArray()));
      int from = text.lastIndexOf('\n', same - 1) + 1;
      Range range = new Range(old.positionOf(from), old.positionOf(old.text().length()));
      documents()
          .didChange(
              new DidChangeTextDocumentParams(
                  new VersionedTextDocumentIdentifier(uri(name), version),
                  List.of(new TextDocumentContentChangeEvent(range, text.substring(from)))));
    } else {
      documents()
          .didOpen(
              new DidOpenTextDocumentParams(
                  new TextDocumentItem(uri(name), "java", version, text)));
    }
    texts.put(name, text);
    current = name;
    cursor = Math.max(0, marked.indexOf('¦'));
    return this;
  }

  /** Opens a file, and puts the cursor where it has some text. */
  Editor goTo(String name, String marked) {
    String text = text(name);
    int at = text.indexOf(marked.replace("¦", ""));
    assertThat(at).as("the place of %s", marked).isNotNegative();
    return type(name, text.substring(0, at) + marked + text.substring(at + marked.length() - 1));
  }

  void save(String name) {
    write(folder, name, text(name));
    documents().didSave(new DidSaveTextDocumentParams(new TextDocumentIdentifier(uri(name))));
  }

  TextDocumentIdentifier document() {
    return new TextDocumentIdentifier(uri(current));
  }

  Position position() {
    return source(current).positionOf(cursor);
  }

  String textAt(String name, Range range) {
    SourceText source = source(name);
    return source
        .text()
        .substring(source.offsetOf(range.getStart()), source.offsetOf(range.getEnd()));
  }

  synchronized void await(String what, BooleanSupplier done) {
    long end = System.nanoTime() + SECONDS.toNanos(SECONDS_TO_WAIT);
    while (!done.getAsBoolean()) {
      assertThat(System.nanoTime() < end).as("%s, after %s and %s", what, published, log).isTrue();
      try {
        wait(100);
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** Those of the current file as it is now. */
  List<Diagnostic> diagnostics() {
    await(
        "diagnostics",
        () ->
            published.containsKey(current)
                && versions.get(current).equals(published.get(current).getVersion()));
    return published.get(current).getDiagnostics();
  }

  /** Each as its code and the text that it marks. */
  List<String> marks() {
    return marksOf(current, diagnostics());
  }

  private List<String> marksOf(String name, List<Diagnostic> diagnostics) {
    return diagnostics.stream()
        .map(
            each ->
                (each.getCode() == null ? "note" : each.getCode().getLeft())
                    + " "
                    + textAt(name, each.getRange()))
        .toList();
  }

  void awaitMarks(String name, String... expected) {
    awaitDiagnostics(name, found -> marksOf(name, found).equals(List.of(expected)));
  }

  void awaitDiagnostics(String name, Predicate<List<Diagnostic>> wanted) {
    await(
        "other diagnostics",
        () -> published.containsKey(name) && wanted.test(published.get(name).getDiagnostics()));
  }

  void awaitBuild() {
    await("the build", () -> log.stream().anyMatch(line -> line.startsWith("The build has")));
  }

  List<CompletionItem> completions() {
    return answer(documents().completion(new CompletionParams(document(), position()))).getLeft();
  }

  List<String> labels(CompletionItemKind... kinds) {
    return completions().stream()
        .filter(item -> kinds.length == 0 || List.of(kinds).contains(item.getKind()))
        .map(CompletionItem::getLabel)
        .toList();
  }

  void complete(String label) {
    CompletionItem item =
        completions().stream()
            .filter(each -> each.getLabel().equals(label))
            .findFirst()
            .orElseThrow();
    apply(current, List.of(item.getTextEdit().getLeft()));
  }

  String hover() {
    Hover hover = answer(documents().hover(new HoverParams(document(), position())));
    return hover == null ? null : hover.getContents().getRight().getValue();
  }

  List<String> definitions() {
    return shown(
        answer(documents().definition(new DefinitionParams(document(), position()))).getLeft());
  }

  List<String> references() {
    return shown(
        answer(
            documents()
                .references(
                    new ReferenceParams(document(), position(), new ReferenceContext(false)))));
  }

  /** Each as its file, and its line with the range in brackets. */
  private List<String> shown(List<? extends Location> locations) {
    return locations.stream()
        .map(
            each -> {
              String name = nameOf(each.getUri());
              Range range = each.getRange();
              String line = text(name).lines().toList().get(range.getStart().getLine());
              String marked =
                  new StringBuilder(line)
                      .insert(range.getEnd().getCharacter(), '»')
                      .insert(range.getStart().getCharacter(), '«')
                      .toString();
              return Path.of(name).getFileName() + ": " + marked.strip();
            })
        .toList();
  }

  boolean canRename() {
    return answer(documents().prepareRename(new PrepareRenameParams(document(), position())))
        != null;
  }

  void rename(String name) {
    apply(answer(documents().rename(new RenameParams(document(), position(), name))));
  }

  List<CodeAction> fixes() {
    CodeActionParams params =
        new CodeActionParams(
            document(), new Range(position(), position()), new CodeActionContext(List.of()));
    return answer(documents().codeAction(params)).stream().map(each -> each.getRight()).toList();
  }

  void fix(String title) {
    List<CodeAction> fixes = fixes();
    assertThat(fixes).map(CodeAction::getTitle).contains(title);
    apply(
        fixes.stream()
            .filter(each -> each.getTitle().equals(title))
            .findFirst()
            .orElseThrow()
            .getEdit());
  }

  private void apply(WorkspaceEdit edit) {
    if (edit.getDocumentChanges() == null) {
      edit.getChanges().forEach((uri, edits) -> apply(nameOf(uri), edits));
      return;
    }
    for (var change : edit.getDocumentChanges()) {
      if (change.isRight()) {
        write(folder, nameOf(((CreateFile) change.getRight()).getUri()), "");
      } else {
        apply(
            nameOf(change.getLeft().getTextDocument().getUri()),
            change.getLeft().getEdits().stream().map(each -> each.getLeft()).toList());
      }
    }
  }

  private void apply(String name, List<TextEdit> edits) {
    SourceText source = source(name);
    for (int i = edits.size() - 1; i >= 0; i--) {
      source = source.replacing(edits.get(i).getRange(), edits.get(i).getNewText());
    }
    String before = current;
    type(name, source.text());
    current = before;
  }

  /** Saves every file, and gives the errors of a real compilation. */
  List<String> build() {
    texts.forEach((name, text) -> write(folder, name, text));
    var javac = ToolProvider.getSystemJavaCompiler();
    var found = new DiagnosticCollector<JavaFileObject>();
    try (Stream<Path> all = Files.walk(folder);
        var files = javac.getStandardFileManager(null, null, UTF_8)) {
      List<Path> sources =
          all.filter(
                  file ->
                      file.toString().endsWith(".java") && !file.toString().contains(".classes"))
              .toList();
      Path classes = Files.createTempDirectory(folder, ".classes");
      var task =
          javac.getTask(
              null,
              files,
              found,
              List.of("-d", classes.toString()),
              null,
              files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(List.of(new TenonProcessor()));
      var unused = task.call();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found.getDiagnostics().stream()
        .filter(each -> each.getKind() == javax.tools.Diagnostic.Kind.ERROR)
        .map(each -> each.getMessage(Locale.ROOT))
        .toList();
  }

  @Override
  public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
    published.put(nameOf(params.getUri()), params);
    notifyAll();
  }

  @Override
  public void showMessage(MessageParams params) {
    messages.addAll(params.getMessage().lines().toList());
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
    CompletableFuture<MessageActionItem> answer = new CompletableFuture<>();
    questions.add(answer);
    return answer;
  }

  @Override
  public void logMessage(MessageParams params) {
    log.add(params.getMessage());
  }

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public void close() {
    if (!exitCode.isDone()) {
      answer(server.shutdown());
      server.exit();
      assertThat(answer(exitCode)).isZero();
    }
    threads.shutdownNow();
  }
}
