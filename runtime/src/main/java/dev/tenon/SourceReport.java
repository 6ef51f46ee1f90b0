package dev.tenon;

/** What a run read from one file or other input. */
public interface SourceReport {
  /** The name that problems give as their {@link Problem#source()}. */
  String name();

  /** Rows read, good and bad. */
  long rowsRead();
}
