package dev.tenon.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.tenon.Engine;
import dev.tenon.TenonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
      "0:The printed line reads the file's table.",
      "1:The file cannot be read.",
      "2:The arguments are wrong.",
      "3:A record was printed, but it does not read all the rows."
    })
final class InferCommand implements Callable<Integer> {
  private static final int UNREADABLE = 1;
  private static final int BAD_ROWS = 3;

  @Spec private @Nullable CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description =
          "CSV, TSV, JSON or JSON Lines, also as .gz or .zst; Parquet, xlsx or xls; or a folder of them.")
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
      DataFiles files = DataFiles.of(file, hints.glob);
      Findings findings = infer(command, files);
      if (!files.note().isEmpty()) {
        findings.note(files.note());
      }
      String rowName = name != null ? name : JavaNames.ofFile(file, findings.tableName());
      if (findings.badRows().isEmpty()) {
        tryOut(rowName, files, findings);
      }
      command
          .getOut()
          .print(
              new RecordSource(rowName, findings.inferred().row())
                  .print(packageName, files, findings));
      command.getOut().flush();
      Optional<String> badRows = findings.badRows();
      badRows.ifPresent(warning -> command.getErr().println("tenon: " + file + ": " + warning));
      return badRows.isPresent() ? BAD_ROWS : 0;
    } catch (UncheckedIOException e) {
      return fail(command, explain(requireNonNull(e.getCause())));
    } catch (IOException e) {
      return fail(command, explain(e));
    } catch (TenonException | IllegalArgumentException e) {
      command.getErr().println("tenon: " + e.getMessage());
      return UNREADABLE;
    }
  }

  /** Reads the files as the printed line will, so that exit code 0 is no guess. */
  private static void tryOut(String record, DataFiles files, Findings findings) {
    Findings.Inferred inferred = findings.inferred();
    Engine engine =
        Engine.local()
            .onWarning(unused -> {})
            .onBadRow(
                problem ->
                    findings.badRow(
                        "the record is refused at " + JavaText.literal(problem.toString())));
    try (Stream<Object> rows =
        engine.stream(
            inferred.reading().apply(new InferredSchema(record, inferred.row()), files.inputs()))) {
      long count = rows.count();
      if (count != findings.rows() && findings.badRows().isEmpty()) {
        findings.flaw(
            "the printed line finds another table, of "
                + count
                + " rows. Put the one that you mean in a file of its own.");
      }
    } catch (TenonException e) {
      findings.flaw(
          "the printed line fails with " + JavaText.literal(String.valueOf(e.getMessage())));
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

  private Findings infer(CommandLine command, DataFiles files) throws IOException {
    Format format = hints.format != null ? hints.format : Format.of(files.first(), hints.charset);
    for (CommandLine.Model.OptionSpec given : command.getParseResult().matchedOptions()) {
      if (!format.takes(given.longestName())) {
        throw new ParameterException(
            command, given.longestName() + " does not apply to " + format + " files");
      }
    }
    return switch (format) {
      case CSV -> CsvSurvey.run(files, hints);
      case XLSX -> SheetSurvey.run(files, hints);
      case JSON, JSONL -> new JsonSurvey(files, hints).run(format);
      case PARQUET -> ParquetSurvey.run(files);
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
        : String.valueOf(e.getMessage()).replace("use Csv", "say --format csv");
  }

  private int fail(CommandLine command, String message) {
    command.getErr().println("tenon: " + file + ": " + message);
    return UNREADABLE;
  }
}
