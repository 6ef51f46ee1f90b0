package dev.tenon.releases;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Jars and folders, in the order in which they are searched. */
record ClassPath(List<Path> entries) {

  /** Today's jars of Tenon, with the libraries that they need today. */
  static ClassPath today() {
    return parse(System.getProperty("java.class.path"));
  }

  static ClassPath of(Path... entries) {
    // javac warns of an entry that is not there.
    return new ClassPath(Stream.of(entries).filter(Files::exists).toList());
  }

  static ClassPath parse(String text) {
    return of(
        Stream.of(text.strip().split(File.pathSeparator))
            .filter(entry -> !entry.isEmpty())
            .map(Path::of)
            .toArray(Path[]::new));
  }

  ClassPath then(ClassPath later) {
    return new ClassPath(
        Stream.concat(entries.stream(), later.entries.stream()).distinct().toList());
  }

  Optional<Path> find(String artifact) {
    String name = Pattern.quote(artifact) + "-\\d.*\\.jar";
    return entries.stream().filter(each -> each.getFileName().toString().matches(name)).findFirst();
  }

  Path jar(String artifact) {
    return find(artifact).orElseThrow(() -> new AssertionError(artifact + " is not in " + this));
  }

  ClassPath without(String artifact) {
    Path jar = jar(artifact);
    return new ClassPath(entries.stream().filter(each -> !each.equals(jar)).toList());
  }

  ClassPath replacing(String artifact, Path jar) {
    return of(jar).then(without(artifact));
  }

  List<String> names() {
    return entries.stream().map(Path::toString).toList();
  }

  @Override
  public String toString() {
    return String.join(File.pathSeparator, names());
  }
}
