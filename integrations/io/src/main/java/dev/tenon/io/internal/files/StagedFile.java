package dev.tenon.io.internal.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** A hidden file beside the target, which takes the target's place in one move. */
record StagedFile(Path target, Path aside, OutputStream stream) implements Destination.Staged {
  static StagedFile beside(Path path) throws IOException {
    boolean replacing = Files.exists(path);
    // The real path, so that a symbolic link stays one.
    Path target = replacing ? path.toRealPath() : path.toAbsolutePath();
    Path folder = requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    // Not createTempFile, whose files only their owner may read.
    Path aside = folder.resolve(".tenon-" + UUID.randomUUID() + ".tmp");
    OutputStream stream = Files.newOutputStream(aside, StandardOpenOption.CREATE_NEW);
    StagedFile staged = new StagedFile(target, aside, stream);
    if (replacing) {
      staged.copyPermissions();
    }
    return staged;
  }

  /** Done before any row is written, so that a private file's rows are never open to others. */
  private void copyPermissions() throws IOException {
    try {
      var old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null) {
        Files.setPosixFilePermissions(aside, old.readAttributes().permissions());
      }
    } catch (IOException e) {
      stream.close();
      discard();
      throw e;
    }
  }

  @Override
  public void publish() throws IOException {
    Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
  }

  @Override
  public void discard() throws IOException {
    Files.deleteIfExists(aside);
  }
}
