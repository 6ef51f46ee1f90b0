package dev.tenon.manual;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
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
    options.addAll(List.of("-classpath", classPath()));
    options.addAll(List.of(moreOptions));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavaCompiler.CompilationTask task =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, diagnostics, options, null, sources);
    task.setProcessors(tenon());
    task.call();
    return diagnostics.getDiagnostics();
  }

  /** Other libraries on the class path bring processors too. */
  private static List<Processor> tenon() {
    return ServiceLoader.load(Processor.class).stream()
        .filter(provider -> provider.type().getName().startsWith("dev.tenon."))
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  /** Maven lists this module's folder of main classes, which is not there, and javac would warn. */
  private static String classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> Files.exists(Path.of(entry)))
        .collect(Collectors.joining(File.pathSeparator));
  }
}
