package dev.tenon.benchmarks.questions;

import static dev.tenon.benchmarks.tables.DuckDb.optionalDouble;

import dev.tenon.Rows;
import dev.tenon.benchmarks.tables.Cells;
import dev.tenon.benchmarks.tables.DuckDb;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One of H2O's ten questions, as each side asks it. */
record Question(
    int number,
    Ask tenon,
    Function<Stream<? extends Cells>, List<? extends Record>> streams,
    String sql,
    DuckDb.RowMapper<? extends Record> mapper) {
  static final List<Question> ALL =
      List.of(
          new Question(
              1,
              TenonSteps::q1,
              WithStreams::q1,
              "SELECT id1, sum(v1)::BIGINT FROM x GROUP BY id1",
              r -> new Answer.ByText(r.getString(1), r.getLong(2))),
          new Question(
              2,
              TenonSteps::q2,
              WithStreams::q2,
              "SELECT id1, id2, sum(v1)::BIGINT FROM x GROUP BY id1, id2",
              r -> new Answer.ByTwoTexts(r.getString(1), r.getString(2), r.getLong(3))),
          new Question(
              3,
              TenonSteps::q3,
              WithStreams::q3,
              "SELECT id3, sum(v1)::BIGINT, avg(v3) FROM x GROUP BY id3",
              r -> new Answer.SumAndMean(r.getString(1), r.getLong(2), optionalDouble(r, 3))),
          new Question(
              4,
              TenonSteps::q4,
              WithStreams::q4,
              "SELECT id4, avg(v1), avg(v2), avg(v3) FROM x GROUP BY id4",
              r ->
                  new Answer.Means(
                      r.getInt(1), r.getDouble(2), r.getDouble(3), optionalDouble(r, 4))),
          new Question(
              5,
              TenonSteps::q5,
              WithStreams::q5,
              "SELECT id6, sum(v1)::BIGINT, sum(v2)::BIGINT, coalesce(sum(v3), 0) FROM x GROUP BY id6",
              r -> new Answer.Sums(r.getInt(1), r.getLong(2), r.getLong(3), r.getDouble(4))),
          new Question(
              6,
              TenonSteps::q6,
              WithStreams::q6,
              "SELECT id4, id5, median(v3), stddev(v3) FROM x GROUP BY id4, id5",
              r ->
                  new Answer.MedianAndDeviation(
                      r.getInt(1), r.getInt(2), optionalDouble(r, 3), optionalDouble(r, 4))),
          new Question(
              7,
              TenonSteps::q7,
              WithStreams::q7,
              "SELECT id3, max(v1) - min(v2) FROM x GROUP BY id3",
              r -> new Answer.Range(r.getString(1), r.getInt(2))),
          // DuckDB's manual advises max(x, n) over a window for the top rows of each group.
          new Question(
              8,
              TenonSteps::q8,
              WithStreams::q8,
              "SELECT id6, unnest(max(v3, 2)) FROM x WHERE v3 IS NOT NULL GROUP BY id6",
              r -> new Answer.Largest(r.getInt(1), r.getDouble(2))),
          new Question(
              9,
              TenonSteps::q9,
              WithStreams::q9,
              "SELECT id2, id4, nullif(pow(corr(v1, v2), 2), 'NaN') FROM x GROUP BY id2, id4",
              r -> new Answer.Correlation(r.getString(1), r.getInt(2), optionalDouble(r, 3))),
          new Question(
              10,
              TenonSteps::q10,
              WithStreams::q10,
              "SELECT id1, id2, id3, id4, id5, id6, coalesce(sum(v3), 0), count(*) FROM x GROUP BY ALL",
              r ->
                  new Answer.ByAll(
                      r.getString(1),
                      r.getString(2),
                      r.getString(3),
                      r.getInt(4),
                      r.getInt(5),
                      r.getInt(6),
                      r.getDouble(7),
                      r.getLong(8))));

  /** Picks the question's method, for any row type. */
  interface Ask {
    <R> Rows<? extends Record> of(TenonSteps<R> steps, Rows<R> rows);
  }

  String name() {
    return "q" + number;
  }
}
