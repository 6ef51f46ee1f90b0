package dev.tenon.internal.format;

import dev.tenon.SourceReport;
import java.util.List;

/**
 * A reader that finds its input's format as it goes, and skips the lines that are not in it. It is
 * asked when it has been closed.
 */
public interface Detecting {
  /** The format's name, or the empty string if none was found. */
  String format();

  /** How many lines it skipped. */
  long skippedCount();

  /** The first of them. */
  List<SourceReport.SkippedLine> skippedLines();
}
