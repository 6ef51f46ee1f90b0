package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.cluster.FileStore;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.List;
import java.util.Map;

/**
 * A folder that is made aside, on a file system that can move it. Every attempt at a part has a
 * folder of its own, laid out as the output will be.
 */
final class SwappedFolder implements StagedFolder {
  /** An empty file that shows tasks that the write is going on, and that they see its folder. */
  private static final String OPEN = "open";

  private final FileStore store;
  private final Swap swap;
  private final Attempts attempts;

  private record Attempts(FileStore store, URI scratch, String name)
      implements Opener, Serializable {
    URI folderOf(int part, long attempt) {
      return Swap.child(scratch, part + "-" + attempt);
    }

    @Override
    public void requireReachable() throws IOException {
      if (store.find(Swap.child(scratch, OPEN)).isEmpty()) {
        throw new TenonException(
            ("cannot write " + name + ": a task does not see the folder that the driver made;")
                + " give a place that all the machines share");
      }
    }

    @Override
    public Destination.Staged open(int part, long attempt, List<String> folders, String extension)
        throws IOException {
      URI folder = folderOf(part, attempt);
      for (String each : folders) {
        folder = Swap.child(folder, each);
      }
      return Destination.direct(
          store.create(Swap.child(folder, OutputNames.ofPart(part) + extension)));
    }
  }

  SwappedFolder(FileStore store, URI target, String name) throws IOException {
    if (store.find(target).filter(FileStore.Entry::isFolder).isPresent()) {
      refuseOtherFiles(store, target, name, "");
    }
    this.store = store;
    swap = new Swap(store, target, name);
    attempts = new Attempts(store, swap.scratch(), name);
    Cleanup.onFailure(() -> store.create(Swap.child(swap.scratch(), OPEN)).close(), swap::discard);
  }

  private static void refuseOtherFiles(FileStore store, URI folder, String name, String path)
      throws IOException {
    for (FileStore.Entry entry : store.list(folder)) {
      OutputNames.requireEarlierOutput(name, path, entry.name(), entry.isFolder());
      if (entry.isFolder()) {
        refuseOtherFiles(store, entry.uri(), name, path + entry.name() + "/");
      }
    }
  }

  @Override
  public Opener opener() {
    return attempts;
  }

  @Override
  public boolean isOpenToTasks() {
    return store != PathStore.INSTANCE;
  }

  @Override
  public void keep(Map<Integer, Long> kept) throws IOException {
    for (Map.Entry<Integer, Long> part : kept.entrySet()) {
      URI folder = attempts.folderOf(part.getKey(), part.getValue());
      if (store.find(folder).isPresent()) {
        merge(folder, swap.fresh());
      }
    }
  }

  private void merge(URI from, URI into) throws IOException {
    if (store.find(into).filter(FileStore.Entry::isFolder).isEmpty()) {
      store.move(from, into);
      return;
    }
    for (FileStore.Entry entry : store.list(from)) {
      merge(entry.uri(), Swap.child(into, entry.name()));
    }
  }

  @Override
  public void publish() throws IOException {
    boolean isEmpty = store.find(swap.fresh()).isEmpty();
    if (isEmpty) {
      // A store makes a folder only for a file.
      store.create(Swap.child(swap.fresh(), OutputNames.SUCCESS)).close();
    }
    swap.publish(isEmpty ? null : OutputNames.SUCCESS);
  }

  @Override
  public void discard() throws IOException {
    swap.discard();
  }
}
