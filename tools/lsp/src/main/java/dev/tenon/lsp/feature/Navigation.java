package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.processor.analysis.Binding;
import dev.tenon.processor.analysis.Reference;
import dev.tenon.processor.analysis.Target;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Location;

/** Goes from a name to its declaration, and from either to the steps that use it. */
public final class Navigation {
  private final Workspace workspace;

  /** A name in some steps. */
  record Use(StepsMethod method, Reference reference) {
    Place place() {
      return method.steps().placeOf(reference.span());
    }
  }

  public Navigation(Workspace workspace) {
    this.workspace = workspace;
  }

  public List<Location> definitions(SourceFile file, int cursor) {
    return usesAt(file, cursor).stream()
        .map(use -> symbolOf(use).declaration())
        .filter(Objects::nonNull)
        .map(Place::location)
        .distinct()
        .toList();
  }

  /** From Java, the declaration is left to the Java server. */
  public List<Location> references(SourceFile file, int cursor, boolean withDeclaration) {
    boolean inSteps = !usesAt(file, cursor).isEmpty();
    return symbolsAt(file, cursor).stream()
        .flatMap(
            symbol ->
                Stream.concat(
                    Stream.ofNullable(withDeclaration && inSteps ? symbol.declaration() : null),
                    usesOf(symbol, methodsThatMayUse(symbol)).stream()
                        .filter(use -> use.reference.kind() != Reference.Kind.DEFINITION)
                        .map(Use::place)))
        .map(Place::location)
        .distinct()
        .toList();
  }

  /** A key that is written once for both sides of a join has two, and a star has many. */
  List<Use> usesAt(SourceFile file, int cursor) {
    StepsMethod method = workspace.methodAt(file, cursor);
    if (method == null) {
      return List.of();
    }
    List<Reference> touching =
        method.analysis().referencesAt(method.steps().offsetOf(file.path(), cursor));
    // Between two names, the cursor is on the later.
    int start = touching.stream().mapToInt(each -> each.span().start()).max().orElse(0);
    return touching.stream()
        .filter(each -> each.span().start() == start)
        .map(each -> new Use(method, each))
        .toList();
  }

  Symbol symbolOf(Use use) {
    return Symbol.of(workspace, use.method, use.reference.target());
  }

  /** What a cursor is on: in steps, or on a declaration that some descriptor uses. */
  List<Symbol> symbolsAt(SourceFile file, int cursor) {
    List<Use> uses = usesAt(file, cursor);
    if (!uses.isEmpty()) {
      return uses.stream().map(this::symbolOf).filter(each -> !each.name().isEmpty()).toList();
    }
    Place declaration =
        file.java().types().stream()
            .flatMap(Navigation::namesOfMembers)
            .filter(name -> name.touches(cursor))
            .findFirst()
            .orElse(null);
    if (declaration == null) {
      return List.of();
    }
    workspace.sources().refresh();
    return workspace.methodsOf(workspace.dependentsOf(Set.of(file.path()))).stream()
        .flatMap(method -> targetsOf(method).map(target -> Symbol.of(workspace, method, target)))
        .filter(symbol -> symbol.declaration() != null && symbol.declaration().touches(declaration))
        .limit(1)
        .toList();
  }

  private static Stream<Place> namesOfMembers(JavaFile.Type type) {
    return Stream.concat(
        type.fields().stream().map(JavaFile.Field::namePlace),
        type.methods().stream()
            .flatMap(
                method ->
                    Stream.concat(
                        Stream.of(method.namePlace()),
                        method.hasSteps() ? method.parameters().values().stream() : Stream.of())));
  }

  private static Stream<Target> targetsOf(StepsMethod method) {
    List<Binding> bindings = method.analysis().bindings();
    return Stream.<Stream<Target>>of(
            method.analysis().references().stream().map(Reference::target),
            bindings.stream().map(Binding::field),
            bindings.stream().map(Binding::filled))
        .flatMap(each -> each)
        .distinct();
  }

  List<SourceFile> filesThatMayUse(Symbol symbol) {
    workspace.sources().refresh();
    Place declaration = symbol.declaration();
    return declaration == null
        ? workspace.sources().all().stream().filter(SourceFile::usesTenon).toList()
        : workspace.dependentsOf(Set.of(declaration.path()));
  }

  private List<StepsMethod> methodsThatMayUse(Symbol symbol) {
    return workspace.methodsOf(filesThatMayUse(symbol));
  }

  List<Use> usesOf(Symbol symbol, List<StepsMethod> methods) {
    return methods.stream()
        .flatMap(
            method -> method.analysis().references().stream().map(each -> new Use(method, each)))
        .filter(use -> symbolOf(use).isSame(symbol))
        .toList();
  }
}
