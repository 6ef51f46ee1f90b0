package dev.tenon;

import java.time.Duration;

/** How far a run has come. */
public interface Progress {
  /** Rows read so far, from all sources. */
  long rowsRead();

  /** Bad rows found so far. */
  long rowsRejected();

  /** The time since the run began. */
  Duration elapsed();
}
