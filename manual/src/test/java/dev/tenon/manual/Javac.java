package dev.tenon.manual;

import dev.tenon.processor.TenonProcessor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** One run of javac, with Tenon's processor, every lint, and the tests' own class path. */
public final class Javac {
  private Javac() {}

  /** Gives all that the compiler says. */
  public static List<Diagnostic<? extends JavaFileObject>> compile(
      List<? extends JavaFileObject> sources, Path classes, String... moreOptions) {
    List<String> options =
        new ArrayList<>(List.of("-d", classes.toString(), "-Xlint:all,-processing"));
    options.addAll(List.of(moreOptions));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavaCompiler.CompilationTask task =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, diagnostics, options, null, sources);
    task.setProcessors(List.of(new TenonProcessor()));
    task.call();
    return diagnostics.getDiagnostics();
  }
}
