package dev.tenon;

import java.time.Duration;
import java.util.List;

/** What a finished run did. */
public interface RunReport {
  /** Rows given to the sink. */
  long rowsWritten();

  /** Rows that a database load added. Other sinks count none. */
  long rowsInserted();

  /** Rows that a database load changed, or whose children it did. */
  long rowsUpdated();

  /** Rows that a database already had as they were given. */
  long rowsUnchanged();

  /** Bad rows that {@link Engine#onBadRow} let go. */
  long rowsRejected();

  /** The first 10,000 warnings, in order. {@link Engine#onWarning} sees every one. */
  List<Problem> warnings();

  /** The files and other inputs that were read. */
  List<SourceReport> sources();

  /** How long the run took. */
  Duration elapsed();
}
