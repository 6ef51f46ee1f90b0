package dev.tenon.libraries;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** One run of javac, with every processor on the tests' class path and every lint. */
record Compilation(List<Complaint> complaints) {

  /** An error or a warning. */
  record Complaint(String file, long line, String message) {}

  /** What is already in {@code classes} is on the class path, and the new classes join it. */
  static Compilation of(List<Path> sources, Path classes) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    Path generated = Files.createTempDirectory(classes.getParent(), "generated");
    List<String> options =
        List.of(
            // The libraries' class files name annotations that their users need not have.
            "-Xlint:all,-processing,-classfile,-path",
            // As Maven does. It keeps the names of parameters in the class files.
            "-g",
            "-classpath",
            classes + File.pathSeparator + System.getProperty("java.class.path"),
            "-d",
            classes.toString(),
            "-s",
            generated.toString());
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      javac
          .getTask(
              null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources))
          .call();
    }
    return new Compilation(
        diagnostics.getDiagnostics().stream()
            .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
            .map(
                each ->
                    new Complaint(
                        each.getSource() == null ? "" : each.getSource().getName(),
                        each.getLineNumber(),
                        each.getMessage(Locale.ROOT)))
            .toList());
  }
}
