package dev.tenon.jobs;

import static java.util.Objects.requireNonNull;

import dev.tenon.jobs.internal.SqlAction;
import java.util.List;
import java.util.function.Function;
import javax.sql.DataSource;

/** Something to do when a run has ended: any code, {@link #sql}, a {@link Mail} or {@link Http}. */
@FunctionalInterface
public interface Action {
  /** Runs and commits a statement, on a connection of its own. */
  static Action sql(DataSource database, String statement) {
    return sql(database, statement, result -> List.of());
  }

  /**
   * Runs and commits a statement, on a connection of its own.
   *
   * @param parameters gives a value for each {@code ?}. Null and an empty {@code Optional} are
   *     NULL, and a {@code ZonedDateTime} or an {@code Instant} is a timestamp with a time zone.
   */
  static Action sql(
      DataSource database, String statement, Function<JobResult, List<?>> parameters) {
    return new SqlAction(
        requireNonNull(database, "database"),
        requireNonNull(statement, "statement"),
        requireNonNull(parameters, "parameters"));
  }

  /** Acts on the result. What this throws goes to {@link JobResult#actionFailures()}. */
  void run(JobResult result) throws Exception;
}
