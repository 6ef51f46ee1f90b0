package dev.tenon.studio.run;

import dev.tenon.Problem;

/** A problem, as the page shows it. */
record BadRow(String source, long line, String step, String field, String value, String message) {
  static BadRow of(Problem problem) {
    return new BadRow(
        problem.source(),
        problem.line(),
        problem.step(),
        problem.field(),
        problem.value(),
        problem.message());
  }
}
