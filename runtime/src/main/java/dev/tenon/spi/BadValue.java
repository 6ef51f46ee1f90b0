package dev.tenon.spi;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.TenonException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Abandons the current row. The loop that catches it knows the row's place, and goes on. */
public final class BadValue extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Problem[] problems;

  BadValue(List<Problem> problems, @Nullable Throwable cause) {
    // No stack trace: a file may have millions of bad rows.
    super(problems.get(0).message(), cause, false, false);
    this.problems = problems.toArray(Problem[]::new);
  }

  /** One problem, with the offending value if there is one. */
  public BadValue(String code, @Nullable Object value, String message) {
    this(List.of(Problem.of(code, "", value == null ? "" : Casts.toText(value), message)), null);
  }

  /**
   * What an exception means for the row, given the step and the field that were being computed.
   *
   * @throws TenonException if it is one that ends the run
   */
  public static BadValue from(RuntimeException thrown, String step, String field) {
    List<Problem> found;
    Throwable cause = thrown.getCause();
    if (thrown instanceof BadValue bad) {
      found = List.of(bad.problems);
    } else if (thrown instanceof BadDataException bad && !bad.problems().isEmpty()) {
      found = bad.problems();
    } else if (thrown instanceof TenonException) {
      throw thrown;
    } else {
      found = List.of(Problem.of("exception", "", "", thrown.toString()));
      cause = thrown;
    }
    return new BadValue(
        found.stream().map(problem -> within(problem, step, field)).toList(), cause);
  }

  private static Problem within(Problem problem, String step, String field) {
    return problem
        .withStep(problem.step().isEmpty() ? step : problem.step())
        .withField(problem.field().isEmpty() ? field : problem.field());
  }

  /** The faults of the row that a mapping failed on, if it has any, and otherwise this failure. */
  public <T> BadValue explainedBy(String parameter, @Nullable T row, Check<T> check) {
    if (row == null) {
      return new BadValue(
          List.of(Problem.of("missing-value", parameter, "", "is required, but is null")), null);
    }
    Faults found = check.check(row);
    return found == null ? this : new BadValue(found.problems(), null);
  }

  /** The problems, at the row's place. */
  public List<Problem> problemsAt(String source, long line) {
    return Arrays.stream(problems).map(problem -> problem.at(source, line)).toList();
  }

  /** What a method that maps a single record throws to its caller. */
  public BadDataException toException() {
    return new BadDataException(List.of(problems), problems.length, getCause());
  }
}
