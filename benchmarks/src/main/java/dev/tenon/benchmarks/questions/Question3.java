package dev.tenon.benchmarks.questions;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;
import static java.util.stream.Collectors.teeing;

import dev.tenon.Rows;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Two aggregates over 50,000 groups with a text key. */
public final class Question3 implements Question<Question3.Answer> {
  private static final String STEPS = "aggregate by id3 { v1 = sum(v1), v3 = mean(v3) }";

  /** One group. */
  public record Answer(String id3, long v1, double v3) {}

  private record Totals(long v1, double v3) {}

  @Transforms
  interface Ask {
    @Steps(STEPS)
    Rows<Answer> skipping(Rows<Row> rows);

    @Steps(STEPS)
    Rows<Answer> whole(Rows<WholeRow> rows);
  }

  Question3() {}

  @Override
  public String name() {
    return "q3";
  }

  @Override
  public String title() {
    return "sum v1 and mean v3 by id3";
  }

  @Override
  public Rows<Answer> tenon(Rows<Row> rows) {
    return new Question3_AskImpl().skipping(rows);
  }

  @Override
  public Rows<Answer> tenonWhole(Rows<WholeRow> rows) {
    return new Question3_AskImpl().whole(rows);
  }

  @Override
  public List<Answer> streams(Stream<Row> rows) {
    Map<String, Totals> groups =
        rows.collect(
            groupingBy(
                Row::id3, teeing(summingLong(Row::v1), averagingDouble(Row::v3), Totals::new)));
    return groups.entrySet().stream()
        .map(group -> new Answer(group.getKey(), group.getValue().v1(), group.getValue().v3()))
        .toList();
  }

  @Override
  public String sql() {
    return "SELECT id3, sum(v1)::BIGINT, avg(v3) FROM x GROUP BY id3";
  }

  @Override
  public Answer read(ResultSet result) throws SQLException {
    return new Answer(result.getString(1), result.getLong(2), result.getDouble(3));
  }
}
