package dev.tenon.io.internal.files;

import dev.tenon.internal.cluster.FileStore;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** This JVM's own file systems, so that the local engine writes folders as a cluster does. */
enum PathStore implements FileStore {
  INSTANCE;

  /**
   * By way of its URI, which has the true bytes even where the locale has no letters beyond ASCII.
   */
  static String nameOf(Path path) {
    String name = String.valueOf(path.getFileName());
    if (name.chars().allMatch(letter -> letter < 0x80 && letter != '?')
        || !path.getFileSystem().equals(FileSystems.getDefault())) {
      return name;
    }
    String whole = path.toUri().getPath().replaceFirst("/$", "");
    return whole.substring(whole.lastIndexOf('/') + 1);
  }

  @Override
  public URI absolute(URI uri) {
    return Uris.toPath(uri).toAbsolutePath().toUri();
  }

  @Override
  public Optional<Entry> find(URI uri) throws IOException {
    try {
      return Optional.of(entry(Uris.toPath(uri)));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  private static Entry entry(Path path) throws IOException {
    BasicFileAttributes own = Files.readAttributes(path, BasicFileAttributes.class);
    return new Entry(
        path.toUri(),
        nameOf(path),
        own.size(),
        own.isDirectory(),
        own.lastModifiedTime().toMillis());
  }

  @Override
  public List<Entry> list(URI folder) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (Stream<Path> paths = Files.list(Uris.toPath(folder))) {
      for (Path path : paths.toList()) {
        entries.add(entry(path));
      }
    }
    return entries;
  }

  @Override
  public SeekableByteChannel read(URI file) throws IOException {
    return Files.newByteChannel(Uris.toPath(file));
  }

  /** It must be new: where case does not count, two keys may have one folder. */
  @Override
  public OutputStream create(URI file) throws IOException {
    return Files.newOutputStream(inFolder(file), StandardOpenOption.CREATE_NEW);
  }

  @Override
  public void move(URI from, URI to) throws IOException {
    Files.move(Uris.toPath(from), inFolder(to));
  }

  private static Path inFolder(URI uri) throws IOException {
    return StagedFile.inRealFolder(Uris.toPath(uri));
  }

  @Override
  public void delete(URI uri) throws IOException {
    Path root = Uris.toPath(uri);
    if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> all = Files.walk(root)) {
        for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
