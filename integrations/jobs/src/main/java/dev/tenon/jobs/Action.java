package dev.tenon.jobs;

import static java.util.Objects.requireNonNull;

import dev.tenon.jobs.internal.SqlAction;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import javax.sql.DataSource;

/** Something to do when a run has ended: any code, {@link #sql}, a {@link Mail} or {@link Http}. */
@FunctionalInterface
public interface Action {
  /** Runs and commits a statement, on a connection of its own. It may take ten minutes. */
  static Action sql(DataSource database, String statement) {
    return sql(database, statement, result -> List.of());
  }

  /**
   * Runs and commits a statement, on a connection of its own. It may take ten minutes.
   *
   * @param parameters gives a value for each {@code ?}. Null and an empty {@code Optional} are
   *     NULL, and a {@code ZonedDateTime} or an {@code Instant} is a timestamp with a time zone.
   */
  static Action sql(
      DataSource database, String statement, Function<JobResult, List<?>> parameters) {
    return sql(database, statement, parameters, Duration.ofMinutes(10));
  }

  /**
   * The same, with the time after which the statement is cancelled and the action fails.
   *
   * @param timeout rounded up to whole seconds
   */
  static Action sql(
      DataSource database,
      String statement,
      Function<JobResult, List<?>> parameters,
      Duration timeout) {
    if (timeout.isNegative() || timeout.isZero()) {
      throw new IllegalArgumentException("the timeout must be positive, not " + timeout);
    }
    return new SqlAction(
        requireNonNull(database, "database"),
        requireNonNull(statement, "statement"),
        requireNonNull(parameters, "parameters"),
        timeout);
  }

  /** Acts on the result. What this throws goes to {@link JobResult#actionFailures()}. */
  void run(JobResult result) throws Exception;
}
