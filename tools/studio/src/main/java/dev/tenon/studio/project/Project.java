package dev.tenon.studio.project;

import static java.util.Objects.requireNonNull;

import dev.tenon.lsp.build.Builds;
import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.lsp.source.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/** The descriptors in a folder, as its draft has them. One thread uses it. */
public final class Project implements Builds.Listener, AutoCloseable {
  private final Folder folder;
  private final Executor thread;
  private final Sources sources = new Sources();
  private final Builds builds = new Builds(List.of(), this);
  private final Workspace workspace = new Workspace(sources, builds, () -> {});
  private final Draft draft;
  private long changes;

  /**
   * An abstract method of a descriptor.
   *
   * @param id its descriptor's qualified name, {@code #}, its own, and a number for an overload
   */
  public record Entry(
      String id, SourceFile file, JavaFile.Type descriptor, JavaFile.Method declaration) {}

  public Project(Folder folder, Executor thread) {
    this.folder = folder;
    this.thread = thread;
    draft = new Draft(folder, this::show);
    builds.addFolder(folder.root());
    sources.addFolder(folder.root());
  }

  private void show(Path file, Optional<String> text) {
    changes++;
    if (Sources.isJava(file) && (text.isPresent() || Files.exists(file))) {
      sources.edit(new SourceText(file, file.toUri().toString(), text.orElse("")));
    } else if (Sources.isJava(file)) {
      sources.close(file);
    }
  }

  public Folder folder() {
    return folder;
  }

  public Draft draft() {
    return draft;
  }

  public Workspace workspace() {
    return workspace;
  }

  /** It grows with every change, in the draft or on disk. */
  public long version() {
    return changes + sources.version();
  }

  /** It changes with a method's Java and its choices, but not with a save. */
  public int fingerprintOf(String id) {
    return Objects.hash(
        id,
        choices(id),
        workspace.closureOf(entry(id).file).stream()
            .map(file -> file.java().source().text())
            .collect(Collectors.toSet()));
  }

  public void reload() {
    changes += draft.reload() ? 1 : 0;
    sources.refresh();
  }

  public void save() {
    List<Path> saved = draft.unsaved();
    changes++;
    draft.save();
    saved.stream().filter(Builds::isBuildFile).forEach(builds::changed);
  }

  public List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (SourceFile file : sources.all()) {
      for (JavaFile.Type type :
          file.usesTenon() && folder.holds(file.path())
              ? file.java().types()
              : List.<JavaFile.Type>of()) {
        for (JavaFile.Method method : type.methods()) {
          int overload = type.methodsNamed(method.name()).indexOf(method);
          if (type.annotations().containsKey("Transforms") && method.whole().text().endsWith(";")) {
            String id =
                type.name() + "#" + method.name() + (overload == 0 ? "" : "#" + (overload + 1));
            entries.add(new Entry(id, file, type, method));
          }
        }
      }
    }
    return entries;
  }

  public Entry entry(String id) {
    return entries().stream()
        .filter(each -> each.id.equals(id))
        .findFirst()
        .orElseThrow(() -> new Refusal("There is no method " + id + " any more."));
  }

  /** A method as it is now. From here on its file is watched for conflicts. */
  public StepsMethod method(String id) {
    Optional<String> unused = draft.text(entry(id).file.path());
    Entry entry = entry(id);
    return workspace.methodsOf(entry.file).stream()
        .filter(each -> each.declaration().equals(entry.declaration))
        .findFirst()
        .orElseThrow(
            () -> new Refusal("The Java around this method has a mistake. Mend it in the text."));
  }

  public SourceFile fileAt(Path path) {
    return requireNonNull(sources.get(path), path::toString);
  }

  /** Only as a part of a change of the draft. */
  public void apply(Collection<Edit> edits) {
    for (SourceText before : Edit.byFile(edits).keySet()) {
      if (!draft.text(before.path()).orElse("").equals(before.text())) {
        throw new Refusal(folder.nameOf(before.path()) + " has just changed on disk. Try again.");
      }
    }
    Edit.applied(edits).forEach(file -> draft.put(file.path(), file.text()));
  }

  public Choices.OfMethod choices(String method) {
    return Choices.parse(draft.text(folder.resolve(Choices.FILE))).of(method);
  }

  /** Only as a part of a change of the draft. */
  public void choose(String method, Choices.OfMethod choices) {
    Feeds.requireApart(folder, choices);
    Path file = folder.resolve(Choices.FILE);
    draft.put(file, Choices.parse(draft.text(file)).textWith(method, choices));
  }

  /** Whoever starts Studio in a folder has its code run. */
  @Override
  public CompletableFuture<Boolean> trusts(Path unusedFolder, String tool) {
    return CompletableFuture.completedFuture(true);
  }

  @Override
  public void execute(Runnable work) {
    thread.execute(work);
  }

  @Override
  public void answered(List<Path> roots, List<String> unusedProblems) {
    roots.stream().filter(folder::holds).forEach(sources::addFolder);
    workspace.forget();
    changes++;
  }

  @Override
  public void close() {
    builds.close();
  }
}
