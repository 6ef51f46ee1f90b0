package dev.tenon.io.internal.files;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.format.Targets;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import org.apache.commons.io.IOUtils;

/** A hidden file beside the target, which takes the target's place in one move. */
record StagedFile(Path target, Temporary aside, OutputStream stream) implements Destination.Staged {
  private static final int MOST_LINKS = 40;

  static StagedFile beside(Path path) throws IOException {
    boolean replacing = Files.exists(path);
    // The real path, so that a symbolic link stays one.
    Path target = replacing ? path.toRealPath() : inRealFolder(endOfLinks(path));
    Temporary aside = Temporary.in(requireNonNull(target.getParent()));
    OutputStream stream = null;
    try {
      claim(target, aside, path.toString());
      // Not createTempFile, whose files only their owner may read.
      stream = Files.newOutputStream(aside.path(), StandardOpenOption.CREATE_NEW);
      if (replacing) {
        copyPermissions(target, aside.path());
      }
      return new StagedFile(target, aside, stream);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(stream, e::addSuppressed);
      IOUtils.closeQuietly(aside, e::addSuppressed);
      throw e;
    }
  }

  /** Where a symbolic link to a file that does not exist yet leads. */
  private static Path endOfLinks(Path path) throws IOException {
    Path end = path;
    for (int links = 0; Files.isSymbolicLink(end); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemLoopException(path.toString());
      }
      end = end.resolveSibling(Files.readSymbolicLink(end));
    }
    return end;
  }

  /** The same file by the real path of its folder, which is made if it is missing. */
  static Path inRealFolder(Path path) throws IOException {
    Path folder = requireNonNull(path.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return folder.toRealPath().resolve(requireNonNull(path.getFileName()));
  }

  static void claim(Path realTarget, Temporary beside, String name) {
    String place = realTarget.toUri().toString();
    Targets.claim(beside.ignoresCase() ? place.toLowerCase(Locale.ROOT) : place, name);
  }

  /** Done before any row is written, so that a private file's rows are never open to others. */
  private static void copyPermissions(Path from, Path to) throws IOException {
    var old = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (old != null) {
      Files.setPosixFilePermissions(to, old.readAttributes().permissions());
    }
  }

  @Override
  public void publish() throws IOException {
    Files.move(
        aside.path(), target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    // The run has succeeded, and must not say otherwise.
    IOUtils.closeQuietly(aside);
  }

  @Override
  public void discard() throws IOException {
    aside.close();
  }
}
