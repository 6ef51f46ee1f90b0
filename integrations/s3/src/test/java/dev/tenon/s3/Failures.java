package dev.tenon.s3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.Rows;
import dev.tenon.TenonException;
import java.io.PrintWriter;
import java.io.StringWriter;

/** The messages of runs that must fail, and tell no secret in any cause. */
final class Failures {
  /** Part of every secret that a test makes up. */
  static final String SECRET = "hunter2";

  private Failures() {}

  static String of(Runnable run) {
    Throwable failure = catchThrowable(run::run);
    assertThat(failure).isInstanceOf(TenonException.class);
    StringWriter all = new StringWriter();
    failure.printStackTrace(new PrintWriter(all));
    assertThat(all.toString()).doesNotContain(SECRET);
    return failure.getMessage();
  }

  static String of(Rows<?> rows) {
    return of(() -> assertThat(rows.toList()).isNull());
  }
}
