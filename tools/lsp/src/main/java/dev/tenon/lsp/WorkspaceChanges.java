package dev.tenon.lsp;

import java.util.function.Supplier;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Takes up changes on disk, and of the editor's folders. */
final class WorkspaceChanges implements WorkspaceService {
  private final Worker worker;
  private final Supplier<Session> session;

  WorkspaceChanges(Worker worker, Supplier<Session> session) {
    this.worker = worker;
    this.session = session;
  }

  /** All settings come at the start. */
  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    worker.execute(
        () ->
            params
                .getChanges()
                .forEach(
                    each -> Uris.pathOf(each.getUri()).ifPresent(session.get()::changedOnDisk)));
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    worker.execute(
        () -> {
          params
              .getEvent()
              .getRemoved()
              .forEach(each -> Uris.pathOf(each.getUri()).ifPresent(session.get()::removeFolder));
          params
              .getEvent()
              .getAdded()
              .forEach(each -> Uris.pathOf(each.getUri()).ifPresent(session.get()::addFolder));
        });
  }
}
