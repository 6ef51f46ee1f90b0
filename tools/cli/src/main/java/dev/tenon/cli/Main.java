package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code tenon} command. */
@Command(
    name = "tenon",
    description = "Tools for Tenon, the typed data transformation library.",
    subcommands = {InferCommand.class, LspCommand.class, StudioCommand.class},
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = CommandLine.ScopeType.INHERIT)
public final class Main {
  private Main() {}

  /** Runs the command, and exits with its code. */
  public static void main(String[] args) {
    // Java source is UTF-8, whatever the terminal's locale.
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    System.exit(run(out, new PrintWriter(System.err, true, UTF_8), args));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(out)
        .setErr(err)
        .execute(args);
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"tenon " + requireNonNullElse(version, "(not packaged)")};
    }
  }
}
