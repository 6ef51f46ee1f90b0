package dev.tenon.benchmarks.questions;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.tenon.io.Csv;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.TimeUnit;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Each operation goes from the CSV file to the answer, as a list of records. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 3)
public class CsvBenchmark {
  @Param("")
  public String name = "";

  @Param("")
  public String file = "";

  private final ObjectReader jackson =
      new CsvMapper().readerFor(Row.class).with(CsvSchema.emptySchema().withHeader());
  private @Nullable DuckDb database;

  private Question<?> question() {
    return Question.ALL.stream().filter(q -> q.name().equals(name)).findAny().orElseThrow();
  }

  @Benchmark
  public List<? extends Record> tenon() {
    return question().tenon(Csv.of(RowSchema.INSTANCE).read(Path.of(file))).toList();
  }

  @Benchmark
  public List<? extends Record> tenonWhole() {
    return question().tenonWhole(Csv.of(WholeRowSchema.INSTANCE).read(Path.of(file))).toList();
  }

  // One pass takes as long as three of any other side.
  @Benchmark
  @Measurement(iterations = 1)
  public List<? extends Record> jackson() throws IOException {
    try (MappingIterator<Row> rows = jackson.readValues(Path.of(file).toFile())) {
      return question()
          .streams(
              StreamSupport.stream(
                  Spliterators.spliteratorUnknownSize(rows, Spliterator.ORDERED), false));
    }
  }

  @Benchmark
  public List<? extends Record> duckDb() throws SQLException {
    // Opened in the warm-up, and only in this side's JVM.
    if (database == null) {
      database = new DuckDb(Path.of(file));
    }
    return database.ask(question());
  }

  @TearDown
  public void close() throws SQLException {
    if (database != null) {
      database.close();
    }
  }
}
