package dev.tenon.benchmarks.questions;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.benchmarks.harness.Contest;
import dev.tenon.benchmarks.harness.Side;
import dev.tenon.benchmarks.tables.Cells;
import dev.tenon.benchmarks.tables.CustomerSchema;
import dev.tenon.benchmarks.tables.Data;
import dev.tenon.benchmarks.tables.DuckDb;
import dev.tenon.benchmarks.tables.Jackson;
import dev.tenon.benchmarks.tables.Row;
import dev.tenon.benchmarks.tables.RowSchema;
import dev.tenon.benchmarks.tables.SparseRow;
import dev.tenon.benchmarks.tables.SparseRowSchema;
import dev.tenon.benchmarks.tables.WholeRowSchema;
import dev.tenon.benchmarks.tables.WholeSparseRowSchema;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import dev.tenon.parquet.Parquet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contests on one table of one size. Inputs are made ready before a contest is returned.
 *
 * @param <R> the table's row
 */
final class TableContests<R extends Record & Cells> implements AutoCloseable {
  static final Side WHOLE = new Side("Tenon without skipUnused", "whole", true);
  static final Side DUCKDB = new Side("DuckDB", "duckdb", false);
  static final Side JACKSON_CSV = new Side("Jackson CSV with Streams", "jackson", true);
  static final Side DATABIND = new Side("Jackson databind", "jackson", true);
  static final Side STREAMS = new Side("Streams", "streams", false);
  static final Side PARALLEL = new Side("parallel Streams", "parallel", false);

  private static final String RESHAPE =
      """
      COPY (SELECT upper(id1) AS id1, id2, id3, {id4: id4, id5: id5, id6: id6} AS ids,
              v1, v2, v3, v1 + v2 AS total
            FROM x WHERE v2 > 3) TO %s (FORMAT json)
      """;
  private static final String JOIN =
      "SELECT region, count(*), sum(v1 * rate)::BIGINT FROM x LEFT JOIN customers USING (id3) GROUP BY region";

  private final Data data;
  private final Class<R> type;
  private final Tenon<R> skipping;
  private final Tenon<?> whole;
  private final Path csv;
  private final Path output;
  private final DuckDb duckDb;
  private @Nullable List<R> list;

  private record Tenon<T>(RecordSchema<T> schema, TenonSteps<T> steps) {
    List<? extends Record> ask(Question question, Path csv) {
      return question.tenon().of(steps, Csv.of(schema).read(csv)).toList();
    }

    void reshape(Path csv, Path output) {
      steps
          .reshape(Csv.of(schema).read(csv))
          .writeTo(Json.lines(Answer_ReshapedSchema.INSTANCE).write(output));
    }

    List<Answer.ByRegion> join(Path csv, Path customers) {
      return steps
          .join(Csv.of(schema).read(csv), Csv.of(CustomerSchema.INSTANCE).read(customers))
          .toList();
    }
  }

  private interface Writing {
    void run() throws Exception;
  }

  private TableContests(Data data, Class<R> type, Tenon<R> skipping, Tenon<?> whole)
      throws IOException, SQLException {
    this.data = data;
    this.type = type;
    this.skipping = skipping;
    this.whole = whole;
    csv = data.csv();
    output = csv.resolveSibling(csv.getFileName() + ".out.jsonl");
    duckDb = new DuckDb(data);
  }

  static TableContests<?> of(Data data) throws IOException, SQLException {
    return switch (data.table()) {
      case H2O ->
          new TableContests<>(
              data,
              Row.class,
              new Tenon<>(RowSchema.INSTANCE, new TenonSteps_OfRowImpl()),
              new Tenon<>(WholeRowSchema.INSTANCE, new TenonSteps_OfWholeRowImpl()));
      case SKEWED ->
          new TableContests<>(
              data,
              SparseRow.class,
              new Tenon<>(SparseRowSchema.INSTANCE, new TenonSteps_OfSparseRowImpl()),
              new Tenon<>(WholeSparseRowSchema.INSTANCE, new TenonSteps_OfWholeSparseRowImpl()));
    };
  }

  Contest fromCsv(Question question) {
    return new Contest(question.name())
        .with(Side.TENON, () -> skipping.ask(question, csv))
        .with(DUCKDB, () -> duckDb.ask(question.sql(), question.mapper()))
        .with(WHOLE, () -> whole.ask(question, csv))
        .with(
            JACKSON_CSV,
            () -> {
              try (Stream<R> rows = Jackson.readCsv(csv, type)) {
                return question.streams().apply(rows);
              }
            });
  }

  Contest onList(Question question) throws IOException {
    List<R> rows = list();
    return new Contest(question.name())
        .with(Side.TENON, () -> question.tenon().of(skipping.steps(), Rows.of(rows)).toList())
        .with(STREAMS, () -> question.streams().apply(rows.stream()))
        .with(PARALLEL, () -> question.streams().apply(rows.parallelStream()));
  }

  Contest reshape() {
    Class<Answer.Reshaped> written = Answer.Reshaped.class;
    return new Contest("reshape")
        .with(Side.TENON, writing(written, () -> skipping.reshape(csv, output)))
        .with(
            DUCKDB,
            writing(written, () -> duckDb.execute(RESHAPE.formatted(DuckDb.literal(output)))))
        .with(WHOLE, writing(written, () -> whole.reshape(csv, output)));
  }

  /** The joined rows are summed up, or the time would be that of fetching them over JDBC. */
  Contest join() throws IOException {
    Path customers = data.customers();
    return new Contest("join")
        .with(Side.TENON, () -> skipping.join(csv, customers))
        .with(
            DUCKDB,
            () ->
                duckDb.ask(
                    JOIN, r -> new Answer.ByRegion(r.getString(1), r.getLong(2), r.getLong(3))))
        .with(WHOLE, () -> whole.join(csv, customers));
  }

  Contest firstRun() {
    return new Contest("q3")
        .with(Side.TENON, () -> FirstRun.TENON.run(data))
        .with(DUCKDB, () -> FirstRun.DUCKDB.run(data));
  }

  /** DuckDB reads both sides' files back. */
  Contest writeParquet() {
    String file = DuckDb.literal(parquet());
    String checksum = "SELECT count(*), sum(hash(x) % 1000000)::BIGINT FROM " + file + " x";
    Iterable<Answer.Checksum> written =
        () -> {
          try {
            return duckDb
                .ask(checksum, row -> new Answer.Checksum(row.getLong(1), row.getLong(2)))
                .iterator();
          } catch (SQLException e) {
            throw new IllegalStateException(e);
          }
        };
    return new Contest("write")
        .with(
            Side.TENON,
            () -> {
              Csv.of(skipping.schema())
                  .read(csv)
                  .writeTo(Parquet.of(skipping.schema()).write(parquet()));
              return written;
            })
        .with(
            DUCKDB,
            () -> {
              duckDb.execute("COPY x TO " + file);
              return written;
            });
  }

  private Path parquet() {
    return output.resolveSibling(csv.getFileName() + ".out.parquet");
  }

  Contest readJsonLines() throws IOException {
    Path file = data.jsonLines();
    return new Contest("read")
        .with(Side.TENON, () -> checksum(Json.lines(skipping.schema()).read(file).stream()))
        .with(DATABIND, () -> checksum(Jackson.readLines(file, type)));
  }

  Contest writeJsonLines() throws IOException {
    List<R> rows = list();
    return new Contest("write")
        .with(
            Side.TENON,
            writing(type, () -> Rows.of(rows).writeTo(Json.lines(skipping.schema()).write(output))))
        .with(DATABIND, writing(type, () -> Jackson.writeLines(rows.iterator(), output)));
  }

  /** Uses every field of every record. Keeping them would time the garbage collector. */
  private static List<Answer.Checksum> checksum(Stream<? extends Record> rows) {
    try (rows) {
      IntSummaryStatistics hashes = rows.mapToInt(Record::hashCode).summaryStatistics();
      return List.of(new Answer.Checksum(hashes.getCount(), hashes.getSum()));
    }
  }

  /**
   * The answer is what the output holds. It is moved away to be read, so no side gets another's.
   */
  private <T extends Record> Contest.Attempt writing(Class<T> written, Writing work) {
    return new Contest.Attempt() {
      @Override
      public void prepare() throws IOException {
        Files.deleteIfExists(output);
      }

      @Override
      public Iterable<T> run() throws Exception {
        work.run();
        return () -> readBack(written);
      }
    };
  }

  private <T> Iterator<T> readBack(Class<T> written) {
    try {
      Path read = Files.move(output, checked(), StandardCopyOption.REPLACE_EXISTING);
      return Jackson.readLines(read, written).iterator();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path checked() {
    return output.resolveSibling(csv.getFileName() + ".checked.jsonl");
  }

  /** Loaded once, and by Jackson, so that it owes nothing to how Tenon shares strings. */
  private List<R> list() throws IOException {
    if (list == null) {
      try (Stream<R> rows = Jackson.readCsv(csv, type)) {
        list = rows.toList();
      }
      // Moves it out of the young generation before any side is timed.
      System.gc();
    }
    return list;
  }

  @Override
  public void close() throws IOException, SQLException {
    duckDb.close();
    Files.deleteIfExists(output);
    Files.deleteIfExists(checked());
    Files.deleteIfExists(parquet());
  }
}
