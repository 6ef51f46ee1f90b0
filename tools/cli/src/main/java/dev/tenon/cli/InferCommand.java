package dev.tenon.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.Inputs;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.zip.ZipException;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tenon infer FILE}. */
@Command(
    name = "infer",
    description = "Reads a whole data file, and prints a @Schema record that reads it.",
    sortOptions = false,
    abbreviateSynopsis = true,
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {
      "0:The record reads the file.",
      "1:The file cannot be read.",
      "2:The arguments are wrong.",
      "3:A record was printed, but no record could read some of the rows."
    })
final class InferCommand implements Callable<Integer> {
  private static final int UNREADABLE = 1;
  private static final int BAD_ROWS = 3;

  @Spec private @Nullable CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "CSV, TSV, JSON, JSON Lines or xlsx; also as .gz.")
  private Path file = Path.of("");

  @Option(names = "--name", description = "The record's name. Default: from the file's.")
  private @Nullable String name;

  @Option(names = "--package", paramLabel = "<name>", description = "The record's package.")
  private @Nullable String packageName;

  @Mixin private Hints hints = new Hints();

  @Override
  public Integer call() {
    CommandLine command = requireNonNull(spec).commandLine();
    checkNames(command);
    try {
      Findings findings = new Findings();
      Shape.Struct row = infer(command, findings);
      String rowName = name != null ? name : JavaNames.ofFile(file, findings.tableName());
      command.getOut().print(new RecordSource(rowName, row).print(packageName, file, findings));
      command.getOut().flush();
      Optional<String> badRows = findings.badRows();
      badRows.ifPresent(warning -> command.getErr().println("tenon: " + file + ": " + warning));
      return badRows.isPresent() ? BAD_ROWS : 0;
    } catch (UncheckedIOException e) {
      return fail(command, explain(requireNonNull(e.getCause())));
    } catch (IOException e) {
      return fail(command, explain(e));
    }
  }

  private void checkNames(CommandLine command) {
    if (name != null && !JavaNames.isFreeTypeName(name)) {
      throw new ParameterException(
          command, "--name: " + name + " is not a Java name, or is that of a type in common use");
    }
    if (packageName != null && !SourceVersion.isName(packageName)) {
      throw new ParameterException(command, "--package: " + packageName + " is not a Java name");
    }
  }

  private Shape.Struct infer(CommandLine command, Findings findings) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(
          Files.exists(file) ? "it is a folder or a pipe; name one file" : "there is no such file");
    }
    if (!Files.isReadable(file)) {
      throw new IOException("permission denied");
    }
    Input input = Inputs.of(file).list().get(0);
    Format format = hints.format != null ? hints.format : Format.of(input, hints.charset);
    for (CommandLine.Model.OptionSpec given : command.getParseResult().matchedOptions()) {
      if (!format.takes(given.longestName())) {
        throw new ParameterException(
            command, given.longestName() + " does not apply to " + format + " files");
      }
    }
    return switch (format) {
      case CSV -> new CsvSurvey(input, hints).run(findings);
      case XLSX -> new SheetSurvey(input, hints).run(findings);
      case JSON, JSONL -> new JsonSurvey(input, hints, findings).run(format);
    };
  }

  private String explain(IOException e) {
    if (e instanceof CharacterCodingException) {
      return "its bytes are not %s text; give its encoding, such as --charset windows-1252"
          .formatted(hints.charset.name());
    }
    if (e instanceof ZipException || e instanceof EOFException) {
      return "it is not gzip, or it is damaged or cut short";
    }
    return e instanceof JsonProcessingException json
        ? JsonSurvey.describe(json)
        : String.valueOf(e.getMessage());
  }

  private int fail(CommandLine command, String message) {
    command.getErr().println("tenon: " + file + ": " + message);
    return UNREADABLE;
  }
}
