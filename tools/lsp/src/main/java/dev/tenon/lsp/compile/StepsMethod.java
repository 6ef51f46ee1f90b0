package dev.tenon.lsp.compile;

import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.StepsText;
import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import org.jspecify.annotations.Nullable;

/** One method of a descriptor, with its steps as they are now. It may have none. */
public final class StepsMethod {
  private final Compilation compilation;
  private final Descriptor descriptor;
  private final Method method;
  private final JavaFile.Method declaration;
  private final StepsText steps;
  private final boolean isEdited;
  private @Nullable Analysis analysis;

  StepsMethod(
      Compilation compilation,
      Descriptor descriptor,
      Method method,
      JavaFile.Method declaration,
      StepsText steps,
      boolean isEdited) {
    this.compilation = compilation;
    this.descriptor = descriptor;
    this.method = method;
    this.declaration = declaration;
    this.steps = steps;
    this.isEdited = isEdited;
  }

  public Compilation compilation() {
    return compilation;
  }

  public Descriptor descriptor() {
    return descriptor;
  }

  public Method method() {
    return method;
  }

  public JavaFile.Method declaration() {
    return declaration;
  }

  public StepsText steps() {
    return steps;
  }

  /** Whether its steps have changed since the compilation. */
  public boolean isEdited() {
    return isEdited;
  }

  public Analysis analysis() {
    if (analysis == null) {
      analysis = analyse(steps.text());
    }
    return analysis;
  }

  /** What the checker would say of other steps, if the result were derived from them. */
  public Analysis analyseAsDerived(String other) {
    Method derived = method.beforeDerivation();
    return Analysis.of(descriptor.replacing(method, derived), derived, other);
  }

  /** What the checker would say of other steps. */
  public Analysis analyse(String other) {
    return Analysis.of(descriptor, method, other);
  }
}
