package dev.tenon.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.ResourceOperationKind;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.jspecify.annotations.Nullable;

/**
 * What the editor says at the start.
 *
 * @param trusted whether build tools may run; null if the user must be asked
 */
record Settings(
    List<Path> folders,
    @Nullable Boolean trusted,
    List<Path> classPath,
    boolean snippets,
    boolean createsFiles,
    boolean watchesFiles,
    boolean refreshesTokens) {

  private static final class Options {
    @Nullable Boolean trusted;
    List<String> classPath = List.of();
  }

  @SuppressWarnings("deprecation") // Some editors still give only the root.
  static Settings of(InitializeParams params) {
    Options options =
        params.getInitializationOptions() instanceof JsonElement given && given.isJsonObject()
            ? new Gson().fromJson(given, Options.class)
            : new Options();
    List<WorkspaceFolder> folders = params.getWorkspaceFolders();
    Optional<ClientCapabilities> can = Optional.ofNullable(params.getCapabilities());
    Optional<WorkspaceClientCapabilities> inWorkspace = can.map(ClientCapabilities::getWorkspace);
    return new Settings(
        (folders == null || folders.isEmpty()
                ? Stream.ofNullable(params.getRootUri())
                : folders.stream().map(WorkspaceFolder::getUri))
            .flatMap(uri -> Uris.pathOf(uri).stream())
            .toList(),
        options.trusted,
        options.classPath.stream().map(Path::of).toList(),
        can.map(ClientCapabilities::getTextDocument)
            .map(each -> each.getCompletion())
            .map(each -> each.getCompletionItem())
            .map(each -> each.getSnippetSupport())
            .orElse(false),
        inWorkspace
            .map(each -> each.getWorkspaceEdit())
            .map(each -> each.getResourceOperations())
            .map(kinds -> kinds.contains(ResourceOperationKind.Create))
            .orElse(false),
        inWorkspace
            .map(each -> each.getDidChangeWatchedFiles())
            .map(each -> each.getDynamicRegistration())
            .orElse(false),
        inWorkspace
            .map(each -> each.getSemanticTokens())
            .map(each -> each.getRefreshSupport())
            .orElse(false));
  }
}
