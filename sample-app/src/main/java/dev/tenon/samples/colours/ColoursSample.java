package dev.tenon.samples.colours;

import dev.tenon.Engine;
import dev.tenon.RunReport;
import dev.tenon.SourceReport;
import dev.tenon.TenonException;
import dev.tenon.io.Csv;
import dev.tenon.io.Lines;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads every dictionary in a folder, whatever its format, and writes a CSV file for each. */
public final class ColoursSample {
  private ColoursSample() {}

  /** Writes the tables, and prints what was found in each file. */
  public static void run(Engine engine, Path input, Path output, PrintStream out) {
    for (Path file : filesIn(input)) {
      Path table = output.resolve(file.getFileName() + ".csv");
      RunReport report =
          engine.run(
              new DictionaryImpl().tidy(Lines.of(EntrySchema.INSTANCE).read(file)),
              Csv.of(Dictionary_NamedSchema.INSTANCE).write(table));
      SourceReport source = report.sources().get(0);
      out.printf(
          "%s: %s, colours: %d, lines skipped: %d%n",
          file.getFileName(),
          source.format().orElseThrow(),
          report.rowsWritten(),
          source.skippedCount());
    }
    out.println("Wrote the tables to " + output);
  }

  private static List<Path> filesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new TenonException("cannot list " + folder, e);
    }
  }
}
