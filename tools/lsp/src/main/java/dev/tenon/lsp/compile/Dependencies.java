package dev.tenon.lsp.compile;

import dev.tenon.lsp.build.SourceSet;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.Sources;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the files that must be compiled beside a file, by the names in it. javac could find most on
 * a source path, but it shows those to no processor. It serves only until a file changes.
 */
final class Dependencies {
  private final Sources sources;
  private final SourceSet set;
  private final Map<SourceFile, List<SourceFile>> direct = new HashMap<>();

  Dependencies(Sources sources, SourceSet set) {
    this.sources = sources;
    this.set = set;
  }

  /** Some files, and all that their declarations lead to. */
  Set<SourceFile> closureOf(Collection<SourceFile> files) {
    List<SourceFile> pending = new ArrayList<>(files);
    Set<SourceFile> found = new LinkedHashSet<>(files);
    while (!pending.isEmpty()) {
      direct.computeIfAbsent(pending.remove(pending.size() - 1), this::directlyUsedBy).stream()
          .filter(found::add)
          .forEach(pending::add);
    }
    return found;
  }

  private List<SourceFile> directlyUsedBy(SourceFile file) {
    JavaFile java = file.compilable();
    return Stream.of(
            Stream.ofNullable(sources.get(file.path().resolveSibling("package-info.java"))),
            java.namesInDeclarations().stream().flatMap(name -> resolve(name, java)),
            heirsOf(java))
        .flatMap(each -> each)
        .distinct()
        .toList();
  }

  /** The files that one names, in its bodies and its imports too. */
  List<SourceFile> usedAnywhereIn(JavaFile java) {
    return Stream.concat(
            Stream.ofNullable(
                sources.get(java.source().path().resolveSibling("package-info.java"))),
            Stream.of(java.namesInDeclarations(), java.namesInBodies(), java.imports())
                .flatMap(Collection::stream)
                .flatMap(name -> resolve(name, java)))
        .distinct()
        .toList();
  }

  /** Steps that an interface only lends are checked in the descriptors that inherit them. */
  private Stream<SourceFile> heirsOf(JavaFile java) {
    return java.types().stream()
        .filter(type -> !type.annotations().containsKey("Transforms"))
        .filter(type -> type.methods().stream().anyMatch(JavaFile.Method::hasSteps))
        .flatMap(
            lender ->
                sources.all().stream()
                    .filter(other -> other.usesTenon() && set.sees(other.path()))
                    .filter(
                        other ->
                            other.compilable().types().stream()
                                .anyMatch(
                                    type -> type.parents().contains(lender.name().simple()))));
  }

  /** The files that a simple or qualified name in a file may mean. */
  Stream<SourceFile> resolve(String name, JavaFile in) {
    if (name.contains(".")) {
      return qualified(name);
    } else if (in.types().stream().anyMatch(type -> type.name().simple().equals(name))) {
      return Stream.of();
    }
    return Stream.concat(
        topLevel(in.packageName(), name).stream(),
        in.imports().stream()
            .flatMap(
                imported ->
                    imported.endsWith(".*")
                        ? qualified(imported.substring(0, imported.length() - 1) + name)
                        : imported.endsWith("." + name) ? qualified(imported) : Stream.of()));
  }

  /** Any of its parts may be the top-level type. */
  private Stream<SourceFile> qualified(String name) {
    List<SourceFile> found = new ArrayList<>();
    for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      int next = name.indexOf('.', dot + 1);
      topLevel(name.substring(0, dot), name.substring(dot + 1, next < 0 ? name.length() : next))
          .ifPresent(found::add);
    }
    return found.stream();
  }

  private Optional<SourceFile> topLevel(String packageName, String name) {
    return nearest(packageName, name)
        .or(
            () ->
                name.equals(modelOf(name))
                    ? Optional.empty()
                    : nearest(packageName, modelOf(name)));
  }

  /** The type that a processor would generate a class of this name from. */
  private static String modelOf(String generated) {
    String name = generated;
    for (String prefix : List.of("Immutable", "Modifiable", "AutoValue_")) {
      name = name.startsWith(prefix) ? name.substring(prefix.length()) : name;
    }
    for (String suffix : List.of("Impl", "Schema", "Builder")) {
      name = name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
    }
    return name.indexOf('_') > 0 ? name.substring(0, name.indexOf('_')) : name;
  }

  private Optional<SourceFile> nearest(String packageName, String name) {
    return sources
        .providing(packageName, name)
        .filter(file -> set.sees(file.path()))
        .max(
            Comparator.<SourceFile>comparingInt(file -> set.nearness(file.path()))
                .thenComparing(SourceFile::path));
  }
}
