package dev.tenon.io.internal.files;

import static java.util.Objects.requireNonNull;

import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.cluster.FileStore;
import dev.tenon.internal.format.Targets;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An output on a cluster's file system: made in a hidden folder beside its target, and then put in
 * the target's place. Such a file system cannot move one folder over another, so the old output
 * steps aside first, and comes back if the new one cannot follow.
 */
final class Swap {
  private final FileStore store;
  private final URI target;
  private final URI aside;
  private final @Nullable Temporary local;
  private boolean holdsOldOutput;

  Swap(FileStore store, URI target, String name) throws IOException {
    this.store = store;
    this.target = URI.create(store.absolute(target).toString().replaceFirst("/+$", ""));
    String full = this.target.toString();
    if (!"file".equals(this.target.getScheme())) {
      Targets.claim(this.target.normalize().toString(), name);
      local = null;
      aside =
          URI.create(
              full.substring(0, full.lastIndexOf('/') + 1)
                  + ".tenon-"
                  + UUID.randomUUID()
                  + ".tmp");
      return;
    }
    Path real = StagedFile.inRealFolder(Path.of(this.target.getPath()));
    Temporary beside = Temporary.in(requireNonNull(real.getParent()));
    Cleanup.onFailure(
        () -> StagedFile.claim(Files.exists(real) ? real.toRealPath() : real, beside, name),
        beside::close);
    local = beside;
    aside = beside.path().toUri();
  }

  static URI child(URI folder, String name) {
    return Uris.child(Uris.asFolder(folder), name);
  }

  /** One file, which does not replace a folder. */
  static Destination.Staged file(FileStore store, URI target, String name) throws IOException {
    if (store.find(target).filter(FileStore.Entry::isFolder).isPresent()) {
      throw new TenonException("cannot write " + name + ": it is a folder");
    }
    Swap swap = new Swap(store, target, name);
    OutputStream stream = store.create(swap.fresh());
    return new Destination.Staged() {
      @Override
      public OutputStream stream() {
        return stream;
      }

      @Override
      public void publish() throws IOException {
        swap.publish(null);
      }

      @Override
      public void discard() throws IOException {
        swap.discard();
      }
    };
  }

  /** Where the new output is made. */
  URI fresh() {
    return child(aside, "new");
  }

  /** A folder for whatever else is needed until then. */
  URI scratch() {
    return child(aside, "scratch");
  }

  /**
   * Makes the new output the target.
   *
   * @param marker an empty file to make in it last, for stores that move a folder file by file
   */
  void publish(@Nullable String marker) throws IOException {
    URI old = child(aside, Temporary.EARLIER_OUTPUT);
    if (store.find(target).isPresent()) {
      holdsOldOutput = true;
      Cleanup.onFailure(
          () -> store.move(target, old),
          () -> {
            bringBack(old, target);
            holdsOldOutput = false;
          });
    }
    try {
      store.move(fresh(), target);
      if (marker != null) {
        store.create(child(target, marker)).close();
      }
    } catch (IOException | RuntimeException e) {
      Cleanup.after(e, () -> restore(old));
      throw e;
    }
    holdsOldOutput = false;
    try {
      discard();
    } catch (IOException e) {
      // The run has succeeded, and must not say otherwise.
      System.getLogger("dev.tenon").log(System.Logger.Level.WARNING, "cannot delete " + aside, e);
    }
  }

  /** Undoes a move that failed, which on a store that moves file by file may be half done. */
  private void bringBack(URI moved, URI place) throws IOException {
    Optional<FileStore.Entry> found = store.find(moved);
    if (found.isPresent() && store.find(place).isEmpty()) {
      store.move(moved, place);
    } else if (found.filter(FileStore.Entry::isFolder).isPresent()) {
      for (FileStore.Entry entry : store.list(moved)) {
        bringBack(entry.uri(), child(place, entry.name()));
      }
    }
  }

  private void restore(URI old) throws IOException {
    store.delete(target);
    if (holdsOldOutput) {
      store.move(old, target);
      holdsOldOutput = false;
    }
  }

  void discard() throws IOException {
    try (local) {
      if (holdsOldOutput) {
        throw new IOException("the earlier output could not be put back, and is in " + aside);
      }
      store.delete(aside);
    }
  }
}
