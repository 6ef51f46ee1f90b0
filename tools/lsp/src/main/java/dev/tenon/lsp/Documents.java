package dev.tenon.lsp;

import dev.tenon.lsp.feature.Completions;
import dev.tenon.lsp.feature.Highlighting;
import dev.tenon.lsp.feature.Hovers;
import dev.tenon.lsp.feature.Navigation;
import dev.tenon.lsp.feature.QuickFixes;
import dev.tenon.lsp.feature.Rename;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.lsp.source.Sources;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** Hands each message about a file to its feature. */
final class Documents implements TextDocumentService {
  private static final int WARNINGS_SHOWN = 8;

  private final Worker worker;
  private final Supplier<Session> session;

  Documents(Worker worker, Supplier<Session> session) {
    this.worker = worker;
    this.session = session;
  }

  private void on(String uri, Consumer<Path> work) {
    worker.execute(() -> Uris.pathOf(uri).filter(Sources::isJava).ifPresent(work));
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem file = params.getTextDocument();
    on(
        file.getUri(),
        path -> edit(new SourceText(path, file.getUri(), file.getText()), file.getVersion()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    on(
        params.getTextDocument().getUri(),
        path -> {
          SourceFile file = session.get().sources.get(path);
          SourceText text = file == null ? null : file.edited();
          if (text != null) {
            for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
              text =
                  change.getRange() == null
                      ? text.with(change.getText())
                      : text.replacing(change.getRange(), change.getText());
            }
            edit(text, params.getTextDocument().getVersion());
          }
        });
  }

  private void edit(SourceText text, int version) {
    session.get().sources.edit(text);
    session.get().publisher.edited(text.path(), version);
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    on(
        params.getTextDocument().getUri(),
        path -> {
          session.get().sources.close(path);
          session.get().publisher.closed(path);
        });
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    worker.execute(
        () ->
            Uris.pathOf(params.getTextDocument().getUri()).ifPresent(session.get()::changedOnDisk));
  }

  /** The answer for a file that the server does not have is null. */
  private <T> CompletableFuture<T> about(
      TextDocumentIdentifier document, Function<SourceFile, @Nullable T> work) {
    return worker.answer(
        () -> {
          Optional<SourceFile> file =
              Uris.pathOf(document.getUri()).map(session.get().sources::get);
          try {
            return file.map(work).orElse(null);
          } catch (Rename.Refusal refusal) {
            throw new ResponseErrorException(
                new ResponseError(ResponseErrorCode.RequestFailed, refusal.getMessage(), null));
          }
        });
  }

  private <T> CompletableFuture<T> at(
      TextDocumentPositionParams params, BiFunction<SourceFile, Integer, @Nullable T> work) {
    return about(
        params.getTextDocument(),
        file -> work.apply(file, file.java().source().offsetOf(params.getPosition())));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return at(
        params,
        (file, cursor) ->
            Either.forLeft(
                new Completions(session.get().workspace, session.get().settings.snippets())
                    .at(file, cursor)));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return at(params, (file, cursor) -> new Hovers(session.get().workspace).at(file, cursor));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return at(
        params,
        (file, cursor) ->
            Either.forLeft(new Navigation(session.get().workspace).definitions(file, cursor)));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    boolean withDeclaration =
        params.getContext() != null && params.getContext().isIncludeDeclaration();
    return at(
        params,
        (file, cursor) ->
            new Navigation(session.get().workspace).references(file, cursor, withDeclaration));
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return at(
        params,
        (file, cursor) -> {
          Rename rename = Rename.at(session.get().workspace, file, cursor);
          return rename == null
              ? null
              : Either3.forSecond(new PrepareRenameResult(rename.place().range(), rename.name()));
        });
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return at(
        params,
        (file, cursor) -> {
          Rename rename = Rename.at(session.get().workspace, file, cursor);
          if (rename == null) {
            return null;
          }
          Rename.Result result = rename.to(params.getNewName());
          warn(result.warnings());
          return QuickFixes.toProtocol(result.edits());
        });
  }

  private void warn(List<String> warnings) {
    if (warnings.isEmpty()) {
      return;
    }
    int more = warnings.size() - WARNINGS_SHOWN;
    String shown =
        String.join("\n", more > 0 ? warnings.subList(0, WARNINGS_SHOWN) : warnings)
            + (more > 0 ? "\nTenon's log has " + more + " more." : "");
    session
        .get()
        .client
        .logMessage(new MessageParams(MessageType.Warning, String.join("\n", warnings)));
    session.get().client.showMessage(new MessageParams(MessageType.Warning, shown));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return about(
        params.getTextDocument(),
        file -> {
          SourceText text = file.java().source();
          Range range = params.getRange();
          Place chosen =
              new Place(text, text.offsetOf(range.getStart()), text.offsetOf(range.getEnd()));
          return new QuickFixes(session.get().workspace, session.get().settings.createsFiles())
              .at(file, chosen).stream().map(Either::<Command, CodeAction>forRight).toList();
        });
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return about(params.getTextDocument(), file -> Highlighting.of(session.get().workspace, file));
  }
}
