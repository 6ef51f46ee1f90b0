package dev.tenon.lsp;

import dev.tenon.lsp.build.Builds;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.source.Sources;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** All that the server knows of one editor. Only the worker's thread uses it. */
final class Session implements Builds.Listener, AutoCloseable {
  final Settings settings;
  final LanguageClient client;
  final Sources sources = new Sources();
  final Builds builds;
  final Workspace workspace;
  final Publisher publisher;
  private final Worker worker;

  Session(Settings settings, LanguageClient client, Worker worker) {
    this.settings = settings;
    this.client = client;
    this.worker = worker;
    builds = new Builds(settings.classPath(), this);
    workspace = new Workspace(sources, builds, worker::checkpoint);
    publisher = new Publisher(workspace, worker, client, settings.refreshesTokens());
  }

  void addFolder(Path folder) {
    builds.addFolder(folder);
    sources.addFolder(folder);
    publisher.checkAll();
  }

  void removeFolder(Path folder) {
    builds.removeFolder(folder);
    sources.removeFolder(folder);
    publisher.checkAll();
  }

  void changedOnDisk(Path path) {
    if (Builds.isBuildFile(path)) {
      builds.changed(path);
    } else if (Sources.isJava(path)) {
      sources.refresh(path);
      publisher.saved(path);
    }
  }

  @Override
  public CompletableFuture<Boolean> trusts(Path folder, String tool) {
    if (settings.trusted() != null) {
      return CompletableFuture.completedFuture(settings.trusted());
    }
    MessageActionItem yes = new MessageActionItem("Trust and run " + tool);
    ShowMessageRequestParams question =
        new ShowMessageRequestParams(List.of(yes, new MessageActionItem("Not now")));
    question.setType(MessageType.Info);
    question.setMessage(
        "Tenon needs "
            + tool
            + " for the class path of "
            + folder
            + ". That runs the project's own code. Do you trust it?");
    return client.showMessageRequest(question).handle((answer, failure) -> yes.equals(answer));
  }

  @Override
  public void execute(Runnable work) {
    worker.execute(work);
  }

  @Override
  public void answered(List<Path> roots, List<String> problems) {
    roots.forEach(sources::addFolder);
    workspace.forget();
    publisher.checkAll();
    client.logMessage(
        new MessageParams(MessageType.Info, "The build has " + roots.size() + " source folders."));
    if (!problems.isEmpty()) {
      client.showMessage(
          new MessageParams(
              MessageType.Warning, "Tenon has not got the whole class path. " + problems.get(0)));
    }
  }

  @Override
  public void close() {
    builds.close();
  }
}
