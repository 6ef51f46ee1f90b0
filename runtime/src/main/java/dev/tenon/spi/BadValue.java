package dev.tenon.spi;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.internal.StackTraces;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Abandons the current row. The loop that catches it knows the row's place, and goes on. */
public final class BadValue extends RuntimeException {
  private static final long serialVersionUID = 1;

  private static final String TOO_DEEP =
      "the value is nested more deeply than this thread's stack allows, or holds itself; look for a"
          + " cycle, also in hashCode, equals and toString";

  private final Problem[] problems;

  /** What was thrown first, deep in a mapper, if this only passes it on. */
  private final @Nullable Throwable first;

  BadValue(List<Problem> problems, @Nullable Throwable cause) {
    this(problems, cause, null);
  }

  private BadValue(List<Problem> problems, @Nullable Throwable cause, @Nullable Throwable first) {
    super(problems.get(0).message(), cause, false, first == null && StackTraces.areWanted());
    this.problems = problems.toArray(Problem[]::new);
    this.first = first;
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
    return passOn(thrown, problem -> within(problem, step, field));
  }

  /** The same, in a mapper that follows links, where the stack may also run out. */
  public static BadValue from(Throwable thrown, String step, String field) {
    return passOn(thrown, problem -> within(problem, step, field));
  }

  /** What an exception means for the row, if it came from mapping the value at a path. */
  public static BadValue under(RuntimeException thrown, String path) {
    return passOn(thrown, problem -> problem.withField(Faults.join(path, problem.field())));
  }

  /** The same, for the element of a collection at an index, or of a map at a key. */
  public static BadValue under(RuntimeException thrown, String path, @Nullable Object position) {
    return under(thrown, path + "[" + position + "]");
  }

  private static BadValue passOn(Throwable thrown, UnaryOperator<Problem> place) {
    List<Problem> found;
    Throwable cause = thrown.getCause();
    if (thrown instanceof BadValue bad) {
      found = List.of(bad.problems);
    } else if (thrown instanceof BadDataException bad && !bad.problems().isEmpty()) {
      found = bad.problems();
    } else if (thrown instanceof TenonException ending) {
      throw ending;
    } else if (thrown instanceof StackOverflowError) {
      found = List.of(Problem.of("too-deep", "", "", TOO_DEEP));
      cause = thrown;
    } else {
      found = List.of(Problem.of("exception", "", "", thrown.toString()));
      cause = thrown;
    }
    return new BadValue(
        found.size() == 1 ? List.of(place.apply(found.get(0))) : found.stream().map(place).toList(),
        cause,
        thrown instanceof BadValue bad ? bad.first() : thrown);
  }

  private Throwable first() {
    return first == null ? this : first;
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
    return explainedBy(row, check);
  }

  /** The same, for one row among many. */
  public <T> BadValue explainedBy(@Nullable T row, Check<T> check) {
    try {
      return explainedBy(Faults.ofRow(row, check));
    } catch (StackOverflowError tooDeepToExplain) {
      return this;
    }
  }

  /** The same, given those faults. */
  public BadValue explainedBy(@Nullable Faults found) {
    return found == null ? this : new BadValue(found.problems(), null, first());
  }

  /** The problems, at the row's place. */
  public List<Problem> problemsAt(String source, long line) {
    return problems.length == 1
        ? List.of(problems[0].at(source, line))
        : Arrays.stream(problems).map(problem -> problem.at(source, line)).toList();
  }

  /** What a method that maps a single record throws to its caller. */
  public BadDataException toException() {
    return toException(List.of(problems), problems.length);
  }

  /** The same for some rows, of which this was the first bad one. */
  public BadDataException toException(List<Problem> all, long count) {
    BadDataException exception = new BadDataException(all, count, getCause());
    StackTraceElement[] trace = first().getStackTrace();
    if (trace.length > 0) {
      exception.setStackTrace(trace);
    }
    return exception;
  }
}
