package dev.tenon;

import java.util.List;
import java.util.Optional;

/** What a run read from one file or other input. */
public interface SourceReport {
  /** The name that problems give as their {@link Problem#source()}. */
  String name();

  /** Rows read, good and bad. */
  long rowsRead();

  /**
   * The id of the line format that it was read in, or of each if they were mixed. Other inputs have
   * none.
   */
  Optional<String> format();

  /** Lines that were passed over as they were not in its line format. Blank ones do not count. */
  long skippedCount();

  /** The first 100 of those. */
  List<SkippedLine> skippedLines();

  /** A line that was passed over. */
  interface SkippedLine {
    /** Its number, counted from 1. */
    long line();

    /** The line, trimmed, and cut to 200 characters. */
    String text();
  }
}
