package dev.tenon.benchmarks.tpch;

import static dev.tenon.benchmarks.tables.DuckDb.literal;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.stream.Collectors;

/** The tables at some scale, as DuckDB writes them by default. They are generated once. */
public record TpchFiles(Path folder) {
  /** The formats that each table is in. */
  public enum Format {
    CSV,
    PARQUET
  }

  public static TpchFiles at(double scale, Path parent) throws IOException, SQLException {
    Path folder = parent.resolve("tpch-" + scale).toAbsolutePath();
    if (Files.notExists(folder)) {
      // Moved into place, so that an interrupted run leaves no short table to be timed later.
      Path unfinished =
          Files.createDirectories(folder.resolveSibling(folder.getFileName() + ".part"));
      for (TpchTable<?> table : TpchTable.getTables()) {
        new TpchFiles(unfinished).generate(table, scale);
      }
      Files.move(unfinished, folder, StandardCopyOption.ATOMIC_MOVE);
    }
    return new TpchFiles(folder);
  }

  public Path of(String table, Format format) {
    return folder.resolve(table + "." + format.name().toLowerCase(Locale.ROOT));
  }

  /** A DuckDB that has a view of each file. */
  Connection duckDb(Format format) throws SQLException {
    Connection connection = DriverManager.getConnection("jdbc:duckdb:");
    try (Statement statement = connection.createStatement()) {
      for (TpchTable<?> table : TpchTable.getTables()) {
        Path file = of(table.getTableName(), format);
        statement.execute(
            "CREATE VIEW "
                + table.getTableName()
                + " AS FROM "
                + (format == Format.CSV
                    ? readCsv(file, table, "header = true, delim = ','")
                    : literal(file)));
      }
    }
    return connection;
  }

  private void generate(TpchTable<?> table, double scale) throws IOException, SQLException {
    Path lines = folder.resolve("generated");
    try (Writer out = Files.newBufferedWriter(lines)) {
      for (TpchEntity row : table.createGenerator(scale, 1, 1)) {
        String line = row.toLine();
        out.append(line, 0, line.length() - 1).append('\n');
      }
    }
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      for (Format format : Format.values()) {
        statement.execute(
            "COPY (FROM "
                + readCsv(lines, table, "header = false, delim = '|'")
                + ") TO "
                + literal(of(table.getTableName(), format)));
      }
    }
    Files.delete(lines);
  }

  private static String readCsv(Path file, TpchTable<?> table, String options) {
    return "read_csv(%s, %s, auto_detect = false, quote = '\"', escape = '\"', columns = {%s})"
        .formatted(
            literal(file),
            options,
            table.getColumns().stream()
                .map(column -> column.getColumnName() + ": '" + typeOf(column) + "'")
                .collect(Collectors.joining(", ")));
  }

  private static String typeOf(TpchColumn<?> column) {
    return switch (column.getType().getBase()) {
      case IDENTIFIER -> "BIGINT";
      case INTEGER -> "INTEGER";
      case DATE -> "DATE";
      case DOUBLE -> "DECIMAL(15, 2)";
      case VARCHAR -> "VARCHAR";
    };
  }
}
