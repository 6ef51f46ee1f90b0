package dev.tenon.cli;

import dev.tenon.lsp.TenonLanguageServer;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import javax.tools.ToolProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code tenon lsp}. */
@Command(
    name = "lsp",
    description = "Serves the steps in Java files to an editor, on standard input and output.")
final class LspCommand implements Callable<Integer> {
  @Option(names = "--stdio", hidden = true, description = "Many editors add this.")
  boolean stdio;

  @Override
  public Integer call() {
    if (ToolProvider.getSystemJavaCompiler() == null) {
      System.err.println(
          "tenon lsp needs a JDK, but " + System.getProperty("java.home") + " has no compiler");
      return 1;
    }
    PrintStream protocol = System.out;
    // A project's annotation processors may print.
    System.setOut(System.err);
    return TenonLanguageServer.serve(System.in, protocol);
  }
}
