package dev.tenon.studio.run;

import dev.tenon.TenonException;
import dev.tenon.studio.project.Refusal;

/** Words a job's failure. */
final class Failures {
  private Failures() {}

  /** A driver may quote its URL, which may have a password. */
  static String describe(Throwable failure, String database) {
    String text =
        failure instanceof TenonException || failure instanceof Refusal
            ? String.valueOf(failure.getMessage())
            : failure.toString();
    return database.isEmpty() ? text : text.replace(database, "the database");
  }
}
