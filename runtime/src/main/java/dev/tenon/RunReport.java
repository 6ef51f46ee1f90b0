package dev.tenon;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** What a finished run did. */
public interface RunReport {
  /** Rows given to the sink, or to all of them. */
  long rowsWritten();

  /** Rows that a database load added. Other sinks count none. */
  long rowsInserted();

  /** Rows that a database load changed, or whose children it did. */
  long rowsUpdated();

  /** Rows that a database already had as they were given. */
  long rowsUnchanged();

  /** Bad rows that {@link Engine#onBadRow} let go. */
  long rowsRejected();

  /** The first 100 problems of those rows, in order. */
  List<Problem> badRows();

  /** The first 10,000 warnings, in order. {@link Engine#onWarning} sees every one. */
  List<Problem> warnings();

  /** The files and other inputs that were read. */
  List<SourceReport> sources();

  /** The steps of every method that the rows went through, each after those that feed it. */
  List<StepReport> steps();

  /** Where the time went. Sorting, merging groups and writing lie between the stages. */
  List<StageReport> stages();

  /** How long the run took. */
  Duration elapsed();

  /**
   * Writes the run as one HTML page that needs no network: the picture of each method, with its
   * counts, times, problems and previews.
   *
   * @throws TenonException if the file cannot be written
   */
  void writePage(Path file);
}
