package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.Compilation;
import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.jspecify.annotations.Nullable;

/**
 * One of the compiler's messages, in its place in a file.
 *
 * @param method whose steps its span and its mends are in
 */
public record Problem(Place place, Diagnostic diagnostic, @Nullable StepsMethod method) {
  private static final String SOURCE = "tenon";

  /** What an editor should show for a file. */
  public static List<org.eclipse.lsp4j.Diagnostic> diagnosticsOf(
      Workspace workspace, SourceFile file) {
    if (!file.usesTenon() || file.java().types().isEmpty()) {
      return List.of();
    }
    Optional<org.eclipse.lsp4j.Diagnostic> doubt =
        workspace
            .doubtOf(file)
            .filter(unused -> file.java().methods().anyMatch(JavaFile.Method::hasSteps))
            .map(
                text ->
                    new org.eclipse.lsp4j.Diagnostic(
                        file.java().types().get(0).namePlace().range(),
                        text,
                        DiagnosticSeverity.Information,
                        SOURCE));
    return Stream.concat(doubt.stream(), allIn(workspace, file).stream().map(Problem::toProtocol))
        .distinct()
        .toList();
  }

  public static List<Problem> allIn(Workspace workspace, SourceFile file) {
    List<StepsMethod> methods = workspace.methodsOf(file);
    List<Problem> problems = new ArrayList<>();
    if (workspace.doubtOf(file).isPresent()) {
      methods.forEach(method -> add(method.analysis().script().errors(), method, problems));
      return problems.stream().filter(each -> each.place.path().equals(file.path())).toList();
    }
    Compilation compilation = workspace.compilationOf(file);
    for (Finding finding : compilation.findings()) {
      JavaFile.Type type = compilation.typeOf(finding.location().typeName());
      Place place =
          type == null || !type.whole().path().equals(file.path())
              ? null
              : compilation.placeOf(finding.location());
      StepsMethod method =
          methods.stream()
              .filter(
                  each -> !isInherited(each) && each.method().location().equals(finding.location()))
              .findFirst()
              .orElse(null);
      if (place != null && method == null) {
        problems.add(new Problem(place, finding.diagnostic(), null));
      } else if (place != null && method != null && !isCheckedApart(method)) {
        add(List.of(finding.diagnostic()), method, problems);
      }
    }
    methods.stream()
        .filter(Problem::isCheckedApart)
        .forEach(method -> add(method.analysis().findings(), method, problems));
    return problems.stream().filter(each -> each.place.path().equals(file.path())).toList();
  }

  private static boolean isInherited(StepsMethod method) {
    return method.method().location().member() < 0;
  }

  /** Whether the compilation's findings are old, are none, or have no place in its steps. */
  private static boolean isCheckedApart(StepsMethod method) {
    return method.isEdited()
        || (method.declaration().hasSteps()
            && (isInherited(method)
                || (Analysis.lacksItsResult(method.method())
                    && !method.declaration().annotations().containsKey("DeriveResult"))));
  }

  private static void add(List<Diagnostic> found, StepsMethod method, List<Problem> problems) {
    found.forEach(each -> problems.add(new Problem(placeOf(each, method), each, method)));
  }

  /** What javac's carets are under, unless that is in another file's constant. */
  static Place placeOf(Diagnostic diagnostic, StepsMethod method) {
    Span span = diagnostic.span();
    Place heading = method.declaration().heading();
    if (span == null) {
      return heading;
    }
    Place place =
        method.steps().placeOf(span.start(), Math.min(span.end(), span.start() + span.length()));
    return place.path().equals(heading.path()) ? place : heading;
  }

  org.eclipse.lsp4j.Diagnostic toProtocol() {
    Code code = diagnostic.code();
    return new org.eclipse.lsp4j.Diagnostic(
        place.range(),
        Stream.concat(Stream.of(diagnostic.message()), diagnostic.notes().stream())
            .collect(Collectors.joining("\n")),
        code.isError()
            ? DiagnosticSeverity.Error
            : code.isWarning() ? DiagnosticSeverity.Warning : DiagnosticSeverity.Information,
        SOURCE,
        code.toString());
  }
}
