package dev.tenon.cli;

import static java.util.Objects.requireNonNull;

import dev.tenon.studio.Studio;
import dev.tenon.studio.project.Refusal;
import java.awt.Desktop;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tenon studio [FOLDER]}. */
@Command(
    name = "studio",
    description = "Builds a pipeline in the browser, as Java in a folder.",
    sortOptions = false)
final class StudioCommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "A project, or a folder for one. Default: this one.")
  private Path folder = Path.of("");

  @Option(names = "--port", paramLabel = "N", description = "On 127.0.0.1. Default: a free one.")
  private int port;

  @Option(names = "--no-browser", description = "Only print the address.")
  private boolean noBrowser;

  @Option(
      names = "--allow",
      paramLabel = "FILE",
      description = "A file outside the folder that may be used. It may be repeated.")
  private List<Path> allowed = new ArrayList<>();

  @Override
  public Integer call() throws InterruptedException {
    CommandLine command = requireNonNull(spec).commandLine();
    if (ToolProvider.getSystemJavaCompiler() == null) {
      command
          .getErr()
          .println(
              "tenon studio needs a JDK, but "
                  + System.getProperty("java.home")
                  + " has no compiler");
      return 1;
    }
    // Or each answer's headers would wait for the browser to acknowledge them.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      Studio studio =
          new Studio(
              Files.createDirectories(folder.toAbsolutePath()),
              allowed,
              port,
              StudioCommand::infer);
      Runtime.getRuntime().addShutdownHook(new Thread(studio::close));
      command.getOut().println("Tenon Studio is at " + studio.address());
      command.getOut().println("Ctrl+C ends it, and drops what is not saved.");
      if (!noBrowser) {
        open(studio.address(), command.getErr());
      }
    } catch (IOException | IllegalArgumentException e) {
      command.getErr().println("Studio cannot start in " + folder.toAbsolutePath() + ": " + e);
      return 1;
    }
    Thread.currentThread().join();
    return 0;
  }

  private static void open(URI address, PrintWriter err) {
    try {
      if (Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
        Desktop.getDesktop().browse(address);
      } else {
        new ProcessBuilder("xdg-open", address.toString()).inheritIO().start();
      }
    } catch (IOException | LinkageError noBrowser) {
      err.println("Open that address in a browser.");
    }
  }

  /** A record that does not read every row will do: Studio shows the bad ones. */
  static String infer(List<String> arguments) {
    StringWriter printed = new StringWriter();
    StringWriter complaint = new StringWriter();
    int unused =
        Main.run(
            new PrintWriter(printed),
            new PrintWriter(complaint),
            Stream.concat(Stream.of("infer"), arguments.stream()).toArray(String[]::new));
    if (printed.toString().isEmpty()) {
      throw new Refusal(complaint.toString().replaceFirst("(?s)\\RUsage:.*", "").strip());
    }
    return printed.toString();
  }
}
