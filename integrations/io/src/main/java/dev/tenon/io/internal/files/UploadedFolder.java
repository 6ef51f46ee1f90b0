package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.io.connector.RemoteStore;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * A folder in a {@link RemoteStore}, which can move nothing. Each file is uploaded to its final
 * place, under a name that no old file has, and stays unpublished until the run succeeds. The old
 * files go only when all the new ones are there. In between, a marker keeps readers out.
 */
final class UploadedFolder implements StagedFolder, StagedFolder.Opener {
  private final RemoteStore store;
  private final URI folder;
  private final String name;
  private final URI incomplete;
  private final URI success;
  private final String runId = UUID.randomUUID().toString();
  private final Map<URI, UploadedFile> files = new LinkedHashMap<>();

  /** What has been asked to show, and must go again if the old output is to stay. */
  private final List<URI> shown = new ArrayList<>();

  UploadedFolder(RemoteStore store, URI target, String name) {
    this.store = store;
    this.name = name;
    folder = Uris.asFolder(target);
    incomplete = Uris.child(folder, OutputNames.INCOMPLETE);
    success = Uris.child(folder, OutputNames.SUCCESS);
    UploadedFile.claim(store, folder, name);
    try {
      if (!Uris.endsAsFolder(target) && store.find(target).isPresent()) {
        throw new TenonException("cannot write " + name + ": it is a file, and not a folder");
      }
      Set<URI> unusedAsItOnlyChecks = present();
    } catch (IOException e) {
      throw UploadedFile.unwritable(name, e);
    }
  }

  /** Some stores still list a folder for a while after its last file has gone. */
  static boolean holdsAnyFile(RemoteStore store, URI folder) throws IOException {
    for (RemoteStore.Entry entry : store.list(folder)) {
      if (!entry.isFolder() || holdsAnyFile(store, Uris.of(entry, folder))) {
        return true;
      }
    }
    return false;
  }

  private Set<URI> present() throws IOException {
    Set<URI> present = new LinkedHashSet<>();
    addFiles(folder, "", present);
    return present;
  }

  private void addFiles(URI from, String path, Set<URI> present) throws IOException {
    for (RemoteStore.Entry entry : store.list(from)) {
      OutputNames.requireEarlierOutput(name, path, entry.name(), entry.isFolder());
      if (entry.isFolder()) {
        addFiles(Uris.of(entry, from), path + entry.name() + "/", present);
      } else {
        present.add(Uris.of(entry, from));
      }
    }
  }

  @Override
  public Opener opener() {
    return this;
  }

  @Override
  public boolean isOpenToTasks() {
    return false;
  }

  @Override
  public Destination.Staged open(int part, long attempt, List<String> folders, String extension) {
    URI place = folder;
    for (String each : folders) {
      place = Uris.asFolder(Uris.child(place, each));
    }
    place = Uris.child(place, OutputNames.ofPart(part) + "-" + runId + extension);
    UploadedFile file = new UploadedFile(store, place, name);
    files.put(place, file);
    return new Destination.Staged() {
      @Override
      public UploadedFile stream() {
        return file;
      }

      @Override
      public void prepare() {
        file.prepare();
      }
    };
  }

  /** Only this process writes, and it attempts each part once. */
  @Override
  public void keep(Map<Integer, Long> attempts) {}

  @Override
  public void publish() {
    Set<URI> old;
    try {
      old = present();
      // That of a killed run must stay if this one fails too.
      if (!old.remove(incomplete)) {
        shown.add(incomplete);
        mark(incomplete);
      }
    } catch (IOException e) {
      throw UploadedFile.unwritable(name, e);
    }
    files.forEach(
        (place, file) -> {
          shown.add(0, place);
          file.publish();
        });
    shown.clear();
    try {
      UploadedFile.despiteInterrupt(() -> replace(old));
    } catch (IOException e) {
      throw new TenonException(
          ("cannot write " + name + ": " + e.getMessage() + "; it holds the new files, and perhaps")
              + " old ones, so it cannot be read until it is written again",
          e);
    }
  }

  private void replace(Set<URI> old) throws IOException {
    if (old.remove(success)) {
      store.delete(success);
    }
    for (URI file : old) {
      store.delete(file);
    }
    Set<URI> present = present();
    present.remove(incomplete);
    if (!present.equals(files.keySet())) {
      mark(incomplete);
      throw new IOException("something else wrote to it at the same time");
    }
    mark(success);
    store.delete(incomplete);
  }

  private void mark(URI marker) throws IOException {
    RemoteStore.Upload empty = store.upload(marker);
    Cleanup.onFailure(
        () -> {
          empty.prepare();
          empty.commit();
        },
        () -> UploadedFile.despiteInterrupt(empty::abort));
  }

  /** The marker goes last, and only if all the new files have gone. */
  @Override
  public void discard() throws IOException {
    Cleanup.each(
        List.<Cleanup.Action>of(this::abortUploads, this::deleteShown),
        UploadedFile::despiteInterrupt);
  }

  /** It stops at a failure, or a store that is down would be waited for once for each file. */
  private void abortUploads() throws IOException {
    for (UploadedFile file : files.values()) {
      file.discard();
    }
  }

  private void deleteShown() throws IOException {
    for (URI file : shown) {
      store.delete(file);
    }
  }
}
