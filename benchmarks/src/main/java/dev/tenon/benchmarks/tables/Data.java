package dev.tenon.benchmarks.tables;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.stream.Stream;

/** The files of a table of some size. Each is generated when first needed, and then kept. */
public record Data(Table table, int rows, Path folder) {
  /** A rehearsal has this fraction of the rows: at full size, enough for the JIT compiler. */
  private static final int REHEARSAL_DIVISOR = 25;

  private interface Generator {
    void write(Path file) throws IOException;
  }

  /** A smaller table, to warm up on. */
  public Data forRehearsal() {
    return new Data(table, rows / REHEARSAL_DIVISOR, folder);
  }

  /** The table as CSV. */
  public Path csv() throws IOException {
    return kept(rows + ".csv", file -> table.write(file, rows));
  }

  /** The look-up table, as CSV. */
  public Path customers() throws IOException {
    return kept("customers.csv", table::writeCustomers);
  }

  /** The table as JSON Lines. */
  public Path jsonLines() throws IOException {
    return kept(
        rows + ".jsonl",
        file -> {
          Class<?> type = table == Table.H2O ? Row.class : SparseRow.class;
          try (Stream<?> read = Jackson.readCsv(csv(), type)) {
            Jackson.writeLines(read.iterator(), file);
          }
        });
  }

  private Path kept(String name, Generator generator) throws IOException {
    Path file = folder.resolve(table.name().toLowerCase(Locale.ROOT) + "-" + name).toAbsolutePath();
    if (Files.notExists(file)) {
      // Moved into place, so that an interrupted run leaves no short table to be timed later.
      Path unfinished = file.resolveSibling(file.getFileName() + ".part");
      generator.write(unfinished);
      Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
    }
    return file;
  }
}
