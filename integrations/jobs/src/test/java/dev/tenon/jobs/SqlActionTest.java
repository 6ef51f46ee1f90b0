package dev.tenon.jobs;

import static dev.tenon.jobs.Jobs.SIX;
import static dev.tenon.jobs.Jobs.good;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlActionTest {
  @RegisterExtension final Logged logged = new Logged();
  @TempDir Path folder;
  private final JdbcDataSource database = new JdbcDataSource();

  @ParameterizedTest
  @ValueSource(strings = {"ON", "OFF"})
  void valuesAreBoundAndCommitted(String autoCommit) throws SQLException {
    database.setURL("jdbc:h2:" + folder.resolve("db") + ";AUTOCOMMIT=" + autoCommit);
    String name = "Ann's'); DROP TABLE audit; --";

    JobResult result =
        good(name)
            .always(
                Action.sql(
                    database,
                    "CREATE TABLE audit (job VARCHAR, zoned TIMESTAMP WITH TIME ZONE,"
                        + " instant TIMESTAMP WITH TIME ZONE, a INT, b INT, c INT)"))
            .always(
                Action.sql(
                    database,
                    "INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?)",
                    run ->
                        Arrays.asList(
                            run.jobName(),
                            run.scheduledTime(),
                            run.scheduledTime().toInstant(),
                            null,
                            Optional.empty(),
                            run.report().map(report -> report.rowsWritten()))))
            .run(SIX);

    assertThat(result.actionFailures()).isEmpty();
    try (Connection connection = database.getConnection();
        ResultSet row = connection.createStatement().executeQuery("SELECT * FROM audit")) {
      assertThat(connection.getAutoCommit()).isEqualTo(autoCommit.equals("ON"));
      assertThat(row.next()).isTrue();
      assertThat(row.getString(1)).isEqualTo(name);
      assertThat(row.getObject(2, OffsetDateTime.class)).isEqualTo(SIX.toOffsetDateTime());
      assertThat(row.getObject(3, OffsetDateTime.class).toInstant()).isEqualTo(SIX.toInstant());
      assertThat(Arrays.asList(row.getObject(4), row.getObject(5), row.getObject(6)))
          .containsExactly(null, null, 2);
    }
  }

  @Test
  void aRefusedStatementIsNamed() {
    database.setURL("jdbc:h2:" + folder.resolve("db") + ";AUTOCOMMIT=OFF");

    JobResult result = good("sql").always(Action.sql(database, "DELETE FROM nowhere")).run();

    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.summary()).contains("cannot run `DELETE FROM nowhere`: ", "\"NOWHERE\"");
  }

  @Test
  void aDriversMessageShowsNoPassword() {
    database.setURL("jdbc:h2:relative;PASSWORD=hunter2");

    JobResult result = good("sql").always(Action.sql(database, "SELECT 1")).run();

    assertThat(result.actionFailures().get(0)).hasMessageContaining("PASSWORD=***").hasNoCause();
    assertThat(logged.text()).doesNotContain("hunter2");
  }

  @Test
  void aStatementIsCancelledAfterItsTimeout() {
    database.setURL("jdbc:h2:" + folder.resolve("db"));
    String endless =
        "SELECT sum(a.x * b.x) FROM system_range(1, 1000000) a, system_range(1, 1000000) b";

    JobResult result =
        good("slow")
            .always(Action.sql(database, endless, run -> List.of(), Duration.ofMillis(10)))
            .run();

    assertThat(result.actionFailures())
        .singleElement()
        .asString()
        .contains("cancelled after its timeout of 1 s");
  }
}
