package dev.tenon.lsp.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Java files of some folders, with the editor's unsaved text in the place of the disk's. */
public final class Sources {
  private static final List<String> BUILD_FILES =
      List.of("pom.xml", "build.gradle", "build.gradle.kts");
  private static final Set<String> BUILD_OUTPUTS = Set.of("target", "build", "bin", "out");

  /** How deep each is searched. */
  private final Map<Path, Integer> folders = new LinkedHashMap<>();

  private final Map<Path, SourceFile> files = new TreeMap<>();
  private final Map<List<String>, Set<SourceFile>> byName = new HashMap<>();

  private long version;

  /** It grows with every change. */
  public long version() {
    return version;
  }

  public void addFolder(Path folder) {
    add(folder, Integer.MAX_VALUE);
  }

  private void add(Path folder, int depth) {
    if (folders.getOrDefault(folder, 0) < depth) {
      folders.put(folder, depth);
      Set<Path> unused = search(folder, depth);
    }
  }

  public void removeFolder(Path folder) {
    folders.remove(folder);
    refresh();
  }

  /** Takes up every change on disk. */
  public void refresh() {
    Set<Path> found = new HashSet<>();
    folders.forEach((folder, depth) -> found.addAll(search(folder, depth)));
    files.values().stream()
        .filter(file -> file.edited() == null && !found.contains(file.path()))
        .toList()
        .forEach(this::remove);
  }

  /** Takes up a change of one file on disk. */
  public void refresh(Path path) {
    try {
      see(path, Files.readAttributes(path, BasicFileAttributes.class));
    } catch (IOException gone) {
      Stream.ofNullable(files.get(path))
          .filter(file -> file.edited() == null)
          .forEach(this::remove);
    }
  }

  private Set<Path> search(Path root, int depth) {
    Set<Path> found = new HashSet<>();
    try {
      Files.walkFileTree(
          root.resolve("."),
          Set.of(),
          depth,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes unused) {
              return folder.normalize().equals(root) || holdsSources(folder)
                  ? FileVisitResult.CONTINUE
                  : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (isJava(file) && !attributes.isDirectory()) {
                found.add(file.normalize());
                see(file.normalize(), attributes);
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }

  public static boolean isJava(Path file) {
    return file.toString().endsWith(".java") && !file.endsWith("module-info.java");
  }

  private static boolean holdsSources(Path folder) {
    String name = String.valueOf(folder.getFileName());
    return !name.startsWith(".")
        && !name.equals("node_modules")
        && !(BUILD_OUTPUTS.contains(name)
            && BUILD_FILES.stream().anyMatch(file -> Files.exists(folder.resolveSibling(file))));
  }

  private void see(Path path, BasicFileAttributes attributes) {
    SourceFile file = files.computeIfAbsent(path, SourceFile::new);
    if (file.differsFrom(attributes)) {
      change(file, () -> file.read(attributes));
    }
  }

  /** Takes the editor's text of a file. One outside the folders brings its neighbours along. */
  public void edit(SourceText text) {
    SourceFile file = files.computeIfAbsent(text.path(), SourceFile::new);
    change(file, () -> file.edit(text));
    if (file.usesTenon() && folders.keySet().stream().noneMatch(text.path()::startsWith)) {
      add(file.root(), file.root().equals(text.path().getParent()) ? 1 : Integer.MAX_VALUE);
    }
  }

  /** Goes back to the disk's text. */
  public void close(Path path) {
    SourceFile file = files.get(path);
    if (file != null) {
      change(file, () -> file.edit(null));
      refresh(path);
    }
  }

  /** Does some work as if files had other texts. */
  public <T> T trying(List<SourceText> texts, Supplier<T> work) {
    Map<Path, @Nullable SourceText> before = new HashMap<>();
    for (SourceText text : texts) {
      SourceFile file = files.get(text.path());
      before.put(text.path(), file == null ? null : file.edited());
      edit(text);
    }
    try {
      return work.get();
    } finally {
      before.forEach(
          (path, text) -> {
            if (text == null) {
              close(path);
            } else {
              edit(text);
            }
          });
    }
  }

  private void change(SourceFile file, Runnable change) {
    unlist(file);
    change.run();
    for (String name : file.mayProvide()) {
      byName
          .computeIfAbsent(List.of(file.packageName(), name), unused -> new HashSet<>())
          .add(file);
    }
  }

  private void remove(SourceFile file) {
    unlist(file);
    files.remove(file.path());
  }

  private void unlist(SourceFile file) {
    version++;
    for (String name : file.mayProvide()) {
      byName.computeIfPresent(
          List.of(file.packageName(), name),
          (unused, others) -> others.remove(file) && others.isEmpty() ? null : others);
    }
  }

  public @Nullable SourceFile get(Path path) {
    return files.get(path);
  }

  public Collection<SourceFile> all() {
    return files.values();
  }

  /** The files that declare or derive a top-level type. */
  public Stream<SourceFile> providing(String packageName, String simpleName) {
    return byName.getOrDefault(List.of(packageName, simpleName), Set.of()).stream()
        .filter(file -> file.compilable().provides(simpleName));
  }
}
