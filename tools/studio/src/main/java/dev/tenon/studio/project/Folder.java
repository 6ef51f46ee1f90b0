package dev.tenon.studio.project;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder that Studio works in. Every name of a file from the page goes through it. */
public final class Folder {
  public static final long LARGEST_UPLOAD = 2L << 30;

  private static final int MOST_FILES_LISTED = 500;
  private static final int BUFFER_BYTES = 1 << 16;
  private static final Set<String> NOT_LISTED = Set.of("target", "build", "node_modules");
  private static final Pattern DATA_FILE =
      Pattern.compile(
          "(?i)[^.].*\\.((csv|tsv|txt|json|jsonl|ndjson)(\\.gz|\\.zst)?|parquet|xlsx|xls)");

  private final Path root;
  private final List<Path> allowed = new ArrayList<>();

  /** A folder, and some files outside it that may be used too. */
  public Folder(Path root, List<Path> allowed) throws IOException {
    this.root = root.toRealPath();
    for (Path file : allowed) {
      this.allowed.add(file.toRealPath());
    }
  }

  public Path root() {
    return root;
  }

  /** The file of a name, which need not exist. */
  public Path resolve(String name) {
    try {
      Path file = root.resolve(name).normalize();
      if (!holds(file)) {
        throw new Refusal(name + " lies outside the folder. Start Studio with --allow to use it.");
      }
      return file;
    } catch (InvalidPathException e) {
      throw new Refusal(name + " cannot be the name of a file.");
    }
  }

  /** Whether it is inside or allowed, once its links are followed. */
  public boolean holds(Path file) {
    Path existing = file;
    while (existing != null && !Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
      existing = existing.getParent();
    }
    try {
      Path real =
          existing == null ? file : existing.toRealPath().resolve(existing.relativize(file));
      return real.startsWith(root) || allowed.contains(real);
    } catch (IOException danglingLink) {
      return false;
    }
  }

  /** Whether two names are those of one file, also through a link. */
  boolean isSame(String one, String other) {
    try {
      return Files.isSameFile(resolve(one), resolve(other));
    } catch (IOException missing) {
      return false;
    }
  }

  /** As the page and the project's files spell it. */
  public String nameOf(Path file) {
    return (file.startsWith(root) ? root.relativize(file) : file).toString().replace('\\', '/');
  }

  public List<String> dataFiles() throws IOException {
    List<Path> found = new ArrayList<>();
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes unused) {
            String name = String.valueOf(folder.getFileName());
            return folder.equals(root) || !(name.startsWith(".") || NOT_LISTED.contains(name))
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes unused) {
            String name = String.valueOf(file.getFileName());
            if (DATA_FILE.matcher(name).matches() && !name.equals(Choices.FILE) && holds(file)) {
              found.add(file);
            }
            return found.size() < MOST_FILES_LISTED
                ? FileVisitResult.CONTINUE
                : FileVisitResult.TERMINATE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
    return Stream.concat(allowed.stream(), found.stream().sorted())
        .map(this::nameOf)
        .distinct()
        .toList();
  }

  /** Stores an upload in the folder {@code data}, under a name that no file has. */
  public String store(String name, long announcedBytes, InputStream bytes) throws IOException {
    if (!DATA_FILE.matcher(name).matches() || name.matches("(?s).*[/\\\\\\p{Cntrl}].*")) {
      throw new Refusal(name + " is not a CSV, Excel, JSON or Parquet file, by its name.");
    }
    requireSmall(name, announcedBytes);
    Path file = resolve("data/" + name);
    for (int copy = 2; Files.exists(file); copy++) {
      file = resolve("data/" + name.replaceFirst("\\.", "-" + copy + "."));
    }
    Path partial = Files.createTempFile(Files.createDirectories(resolve("data")), ".upload", "");
    try {
      try (OutputStream out = Files.newOutputStream(partial)) {
        byte[] buffer = new byte[BUFFER_BYTES];
        long total = 0;
        for (int count = bytes.read(buffer); count >= 0; count = bytes.read(buffer)) {
          total += count;
          requireSmall(name, total);
          out.write(buffer, 0, count);
        }
      }
      return nameOf(Files.move(partial, file));
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static void requireSmall(String name, long bytes) {
    if (bytes > LARGEST_UPLOAD) {
      throw new Refusal(
          name + " has more than 2 GiB. Copy it into the folder, or start Studio with --allow.");
    }
  }
}
