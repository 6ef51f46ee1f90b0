package dev.tenon.studio.run;

import dev.tenon.Engine;
import dev.tenon.LocalEngine;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.jdbc.Jdbc;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs a job on the first rows of each source, into no sink. */
final class Preview implements Job.Inputs {
  static final int ROWS_OF_A_SOURCE = 10_000;
  static final int MOST_ROWS = 100_000;
  static final int ROWS_SHOWN = 200;

  private final Database database;
  private final List<BadRow> badRows = new ArrayList<>();
  private int problems;
  private boolean isSample;

  /**
   * A table.
   *
   * @param isSample whether more rows are there than it was worked out from
   */
  record Answer(
      List<Profile> columns,
      List<List<String>> rows,
      int count,
      boolean isSample,
      List<BadRow> badRows,
      int problems) {}

  /** Ends the reading of a source that has little but bad rows. */
  private static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private Preview(Database database) {
    this.database = database;
  }

  static <T> Answer of(Job<T> job, Database database) {
    Preview preview = new Preview(database);
    List<T> rows = preview.first(job.rows(preview), MOST_ROWS);
    Cells cells = new Cells(job.schema(), rows);
    return new Answer(
        cells.profiles(),
        cells.firstRows(ROWS_SHOWN),
        rows.size(),
        preview.isSample,
        preview.badRows,
        preview.problems);
  }

  private <R> List<R> first(Rows<R> rows, int most) {
    List<R> found = new ArrayList<>();
    int mostProblems = problems + most;
    LocalEngine engine =
        Engine.local()
            .threads(1)
            .onWarning(unused -> {})
            .onBadRow(problem -> note(problem, mostProblems));
    try (Stream<R> all = engine.stream(rows)) {
      all.limit(most + 1L).forEach(found::add);
    } catch (Enough enough) {
      isSample = true;
    }
    isSample |= found.size() > most;
    return found.subList(0, Math.min(most, found.size()));
  }

  private void note(Problem problem, int mostProblems) {
    if (++problems > mostProblems) {
      throw new Enough();
    } else if (badRows.size() < ROWS_SHOWN) {
      badRows.add(BadRow.of(problem));
    }
  }

  @Override
  public <R> Rows<R> take(Rows<R> rows) {
    return Rows.of(first(rows, ROWS_OF_A_SOURCE));
  }

  @Override
  public <R> Rows<R> query(RecordSchema<R> schema, String sql) {
    return Jdbc.on(database.toRead()).query(schema, sql);
  }
}
