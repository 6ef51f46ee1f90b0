package dev.tenon.lsp.compile;

import static java.util.Objects.requireNonNull;

import dev.tenon.lsp.build.Builds;
import dev.tenon.lsp.build.SourceSet;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.lsp.source.Sources;
import dev.tenon.lsp.source.StepsText;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The descriptors of the user's files. javac runs again only for a file whose declarations have
 * changed, or those of what it uses. A change of steps needs just the checker.
 */
public final class Workspace {
  private final Sources sources;
  private final Builds builds;
  private final Javac javac;
  private final Map<SourceFile, Compiled> compiled = new HashMap<>();

  // These two hold until a file changes.
  private final Map<SourceSet, Dependencies> dependencies = new HashMap<>();
  private final Map<SourceFile, List<StepsMethod>> methods = new HashMap<>();
  private long version = -1;

  /** How current a compilation must be. */
  public enum Currency {
    /** Steps may have changed, which shows in their own descriptor but not yet in others. */
    DECLARATIONS,
    STEPS_TOO
  }

  private record Compiled(Compilation compilation, Set<SourceFile> closure) {}

  /** The checkpoint is called often, and may throw to give a compilation up. */
  public Workspace(Sources sources, Builds builds, Runnable checkpoint) {
    this.sources = sources;
    this.builds = builds;
    javac = new Javac(checkpoint);
  }

  public Sources sources() {
    return sources;
  }

  /** Starts afresh, as class paths may have changed. */
  public void forget() {
    compiled.clear();
    version = -1;
    javac.forgetJars();
  }

  private SourceSet setOf(SourceFile file) {
    return builds.of(file.path(), file.root());
  }

  private Dependencies dependenciesIn(SourceSet set) {
    if (version != sources.version()) {
      version = sources.version();
      dependencies.clear();
      methods.clear();
      compiled.keySet().removeIf(file -> sources.get(file.path()) != file);
    }
    return dependencies.computeIfAbsent(set, unused -> new Dependencies(sources, set));
  }

  /** A file, and all whose declarations its own lead to. */
  public Set<SourceFile> closureOf(SourceFile file) {
    return dependenciesIn(setOf(file)).closureOf(List.of(file));
  }

  /** Compiles those of some files that need it, each source set's together. */
  public void compile(Collection<SourceFile> files, Currency currency) {
    Map<SourceSet, Map<SourceFile, Set<SourceFile>>> stale = new LinkedHashMap<>();
    for (SourceFile file : files) {
      SourceSet set = setOf(file);
      Set<SourceFile> closure = dependenciesIn(set).closureOf(List.of(file));
      Compiled before = compiled.get(file);
      if (before == null
          || !before.compilation.sourceSet().equals(set)
          || !before.closure.equals(closure)
          || !before.compilation.had(
              closure, currency == Currency.STEPS_TOO ? JavaFile::declarations : JavaFile::shape)) {
        stale.computeIfAbsent(set, unused -> new LinkedHashMap<>()).put(file, closure);
      }
    }
    stale.forEach(
        (set, closures) -> {
          Compilation compilation =
              new Compilation(javac, set, dependenciesIn(set).closureOf(closures.keySet()));
          closures.forEach(
              (file, closure) -> {
                compiled.put(file, new Compiled(compilation, closure));
                methods.remove(file);
              });
        });
  }

  public Compilation compilationOf(SourceFile file) {
    compile(List.of(file), Currency.DECLARATIONS);
    return requireNonNull(compiled.get(file)).compilation;
  }

  /** Why a file cannot be checked as its build would: a class is missing, with a likely cause. */
  public Optional<String> doubtOf(SourceFile file) {
    Compilation compilation = compilationOf(file);
    String doubt = compilation.sourceSet().doubt();
    return doubt.isEmpty()
        ? Optional.empty()
        : compilation
            .missingImportOf(closureOf(file))
            .map(name -> "Tenon cannot find " + name + ", and checks only syntax here: " + doubt);
  }

  /** The methods that a file declares or that its descriptors inherit, once for each descriptor. */
  public List<StepsMethod> methodsOf(SourceFile file) {
    Compilation compilation = compilationOf(file);
    return methods.computeIfAbsent(
        file,
        unused ->
            compilation.descriptors().stream()
                .filter(each -> closureHolds(file, compilation.fileOf(each.name())))
                .flatMap(descriptor -> methodsOf(descriptor, compilation).stream())
                .filter(
                    each ->
                        each.declaration().whole().path().equals(file.path())
                            || file.equals(compilation.fileOf(each.descriptor().name())))
                .toList());
  }

  private boolean closureHolds(SourceFile file, @Nullable SourceFile other) {
    return requireNonNull(compiled.get(file)).closure.contains(other);
  }

  private List<StepsMethod> methodsOf(Descriptor compiledOne, Compilation compilation) {
    Constants constants = new Constants(sources, dependenciesIn(compilation.sourceSet()));
    record Found(Method method, JavaFile.Method declaration, StepsText steps, boolean isEdited) {}
    List<Found> found = new ArrayList<>();
    Descriptor descriptor = compiledOne;
    for (Method method : compiledOne.methods()) {
      JavaFile.Method declaration = compilation.declarationOf(method);
      if (declaration != null) {
        StepsText steps = constants.stepsOf(declaration, method.steps());
        boolean isEdited = declaration.hasSteps() && !steps.text().equals(method.steps());
        Method current = isEdited ? method.withSteps(steps.text()) : method;
        descriptor = isEdited ? descriptor.replacing(method, current) : descriptor;
        found.add(new Found(current, declaration, steps, isEdited));
      }
    }
    Descriptor edited = descriptor;
    return found.stream()
        .map(
            each ->
                new StepsMethod(
                    compilation, edited, each.method, each.declaration, each.steps, each.isEdited))
        .toList();
  }

  /** The method whose steps hold a cursor. For any other place, nothing is compiled. */
  public @Nullable StepsMethod methodAt(SourceFile file, int cursor) {
    if (!file.usesTenon()) {
      return null;
    }
    boolean mayBeInSteps =
        Stream.concat(
                file.java().methods().flatMap(method -> method.steps().stream()),
                file.java().types().stream()
                    .flatMap(type -> type.fields().stream())
                    .flatMap(field -> field.value().stream()))
            .anyMatch(term -> term.literal() != null && term.place().touches(cursor));
    return !mayBeInSteps
        ? null
        : methodsOf(file).stream()
            .filter(method -> method.steps().offsetOf(file.path(), cursor) >= 0)
            .findFirst()
            .orElse(null);
  }

  /** The files with something for the processor whose declarations lead to one of some files. */
  public List<SourceFile> dependentsOf(Set<Path> used) {
    return List.copyOf(sources.all()).stream()
        .filter(SourceFile::usesTenon)
        .filter(file -> closureOf(file).stream().anyMatch(each -> used.contains(each.path())))
        .toList();
  }

  /** The methods of some files' descriptors, with every change of steps taken up. */
  public List<StepsMethod> methodsOf(List<SourceFile> files) {
    compile(files, Currency.STEPS_TOO);
    return files.stream()
        .flatMap(
            file ->
                methodsOf(file).stream()
                    .filter(
                        each -> file.equals(each.compilation().fileOf(each.descriptor().name()))))
        .toList();
  }

  /** The methods of the descriptor that derives a record, if one in a compilation does. */
  public List<StepsMethod> methodsBeside(JavaName derived, Compilation compilation) {
    return sources
        .providing(derived.packageName(), derived.simpleNames().get(0))
        .filter(file -> compilation.sourceSet().sees(file.path()))
        .toList()
        .stream()
        .flatMap(file -> methodsOf(file).stream())
        .toList();
  }

  /** Does some work as if some edits had been made. */
  public <T> T trying(Collection<Edit> edits, Supplier<T> work) {
    return sources.trying(Edit.applied(edits), work);
  }

  /**
   * Compiles a program that would lie beside a file, with some further jars first on its class
   * path.
   */
  public Classes classesOf(
      SourceText main,
      List<SourceText> standIns,
      SourceFile beside,
      List<Path> jars,
      Consumer<Descriptor> models) {
    SourceSet own = setOf(beside);
    SourceSet set =
        new SourceSet(
            own.roots(),
            own.others(),
            Stream.concat(jars.stream(), own.classPath().stream()).toList(),
            own.processorPath(),
            own.doubt());
    return Classes.of(main, standIns, models, set, dependenciesIn(own), javac);
  }

  /**
   * Where the Java code of the workspace names a component, which some records get from one file.
   */
  public ComponentUses usesOf(Set<String> records, Path declaredIn, String name, String newName) {
    ComponentUses uses = new ComponentUses(records, declaredIn, name, newName);
    List.copyOf(sources.all()).stream()
        .filter(uses::mayBeIn)
        .collect(Collectors.groupingBy(this::setOf))
        .forEach(
            (set, files) -> {
              if (set.sees(declaredIn)) {
                uses.search(files, set, dependenciesIn(set), javac);
              }
            });
    return uses;
  }
}
